import type { JSX } from 'preact';
import type { LastWrite } from '../../../engine/questions/last-write.ts';
import { type Cell, readCell } from '../../../engine/replay/cells.ts';
import { FIELDS } from '../../../engine/replay/fields.ts';
import type { Position } from '../../../engine/replay/position.ts';
import { positionOf, routineOf } from '../../../engine/trace/trace.ts';
import { cellName, formatValue } from '../../inspector/cell-words.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { formatFrame } from '../../kit/format.ts';
import { RoutineLink, VariableLink } from '../../kit/links/reference.tsx';
import { useAskAbout, useLastWrite } from '../session/asking.ts';
import { downloadTable } from '../session/files.ts';
import { cellHistory, type Direction } from '../session/questions.ts';
import { goToCall, moment, select, session } from '../session/session.ts';
import { CellPicker } from './CellPicker.tsx';
import { FlightChart } from './FlightChart.tsx';
import { Progress } from './Progress.tsx';
import { Seek } from './Seek.tsx';

const FIRST_CELL: Cell = { field: 'yPlane' };

function Writer({ of: last }: { of: LastWrite }): JSX.Element {
  if (last.by === 'nobody') return <p>Nothing has written it since the machine was switched on.</p>;
  if (last.by === 'scenario')
    return <p>The flight’s own script set it, just before {formatFrame(last.frame)}.</p>;
  const { call, previous } = last.write;
  const routine = routineOf(call);
  return (
    <div class="lab-row">
      <p>
        Last written in {formatFrame(last.frame)} by <RoutineLink name={routine.name} />
        {call !== routine && <>, in {<code>{call.name}</code>}</>}. It held {formatValue(previous)}.
      </p>
      <Button onClick={() => goToCall(positionOf(last.trace, call))}>Go to this write</Button>
    </div>
  );
}

export function VariablesPanel(): JSX.Element {
  const { position, selection } = session.value;
  const { game } = moment.value;
  const { frame } = position;
  const cell = selection?.kind === 'cell' ? selection : FIRST_CELL;
  const name = cellName(cell);
  const { last, progress } = useLastWrite([cell]);
  const charting = useAskAbout(cellHistory, cell);
  const history = charting.isBusy ? undefined : charting.shown?.answer;

  async function nearestChange(direction: Direction): Promise<{ answer: Position | undefined }> {
    const changes = history?.changes ?? [];
    const found = direction > 0 ? changes.find((at) => at > frame) : changes.findLast((at) => at < frame);
    return { answer: found === undefined ? undefined : { frame: found } };
  }
  return (
    <>
      <div class="lab-row">
        <CellPicker fields={FIELDS} cell={cell} onChange={(to) => select({ kind: 'cell', ...to })} />
      </div>
      <p>
        <VariableLink name={cell.field}>
          <code>{name}</code>
        </VariableLink>{' '}
        holds <b>{formatValue(readCell(game, cell))}</b>.
      </p>
      {last ? <Writer of={last} /> : <Progress label="Looking back" value={progress} />}
      {history ? (
        <>
          <FlightChart label={name} frame={frame} curves={[{ values: history.values, tone: 'blue' }]} />
          <Seek noun="change" search={nearestChange} />
          <div class="lab-row">
            <Button onClick={() => downloadTable(name, [['frame', name], ...history.values.entries()])}>
              Chart as CSV
            </Button>
          </div>
        </>
      ) : (
        <Progress label="Charting the flight" value={charting.progress} />
      )}
    </>
  );
}
