import type { JSX } from 'preact';
import type { LastWrite } from '../../../engine/questions/index.ts';
import { INSTRUMENTS } from '../../../engine/questions/index.ts';
import type { Position } from '../../../engine/replay/index.ts';
import { ALL_FIELDS, type Cell, readCell } from '../../../engine/replay/index.ts';
import { positionOf, routineOf } from '../../../engine/trace/index.ts';
import { cellName, formatValue } from '../../inspector/cell-words.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { formatFrame } from '../../kit/format.ts';
import { RoutineLink, VariableLink } from '../../kit/links/reference.tsx';
import { useAskAbout, useLastWrite } from '../session/asking.ts';
import { downloadTable } from '../session/files.ts';
import { cellHistory, type Direction } from '../session/questions.ts';
import { goToCall, moment, select, session } from '../session/session.ts';
import { Awaited } from './Awaited.tsx';
import { CellPicker } from './CellPicker.tsx';
import { DialCard } from './DialCard.tsx';
import { FlightChart } from './FlightChart.tsx';
import { Menu } from './Menu.tsx';
import { Seek } from './Seek.tsx';
import { selectedDial } from './View.tsx';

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

const DIALS = Object.entries(INSTRUMENTS)
  .map(([name, { title }]) => [name, title] as const)
  .sort(([, a], [, b]) => a.localeCompare(b));

export function VariablesPanel(): JSX.Element {
  const dial = selectedDial(session.value);
  return (
    <>
      {dial ? <DialCard name={dial} /> : <Variable />}
      <Menu
        label={dial ? 'Instrument' : 'Or start from an instrument'}
        value={dial ?? ''}
        options={[['', dial ? 'None: choose a variable' : 'None'], ...DIALS]}
        onChange={(name) => select(name ? { kind: 'dial', name } : { kind: 'cell', ...FIRST_CELL })}
      />
    </>
  );
}

function Variable(): JSX.Element {
  const { position, selection } = session.value;
  const { game } = moment.value;
  const { frame } = position;
  const cell = selection?.kind === 'cell' ? selection : FIRST_CELL;
  const name = cellName(cell);
  const last = useLastWrite([cell]);
  const charting = useAskAbout(cellHistory, cell);
  const history = charting.answer;

  async function nearestChange(direction: Direction): Promise<{ answer: Position | undefined }> {
    const changes = history?.changes ?? [];
    const found = direction > 0 ? changes.find((at) => at > frame) : changes.findLast((at) => at < frame);
    return { answer: found === undefined ? undefined : { frame: found } };
  }
  return (
    <>
      <CellPicker fields={ALL_FIELDS} cell={cell} onChange={(to) => select({ kind: 'cell', ...to })} />
      <p>
        <VariableLink name={cell.field}>
          <code>{name}</code>
        </VariableLink>{' '}
        holds <b>{formatValue(readCell(game, cell))}</b>.
      </p>
      {last.answer ? <Writer of={last.answer} /> : <Awaited label="Looking back" of={last} />}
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
        <Awaited label="Charting the flight" of={charting} />
      )}
    </>
  );
}
