import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readObject } from '../../../engine/game/index.ts';
import { cellsOfPoint, SPACE_WORDS } from '../../../engine/questions/index.ts';
import type { Cell } from '../../../engine/replay/index.ts';
import { History } from '../../inspector/History.tsx';
import { momentAt } from '../../inspector/moment.ts';
import { PointTable, pointOf } from '../../inspector/PointTable.tsx';
import { PointTableOptions, type TableOptions } from '../../inspector/PointTableOptions.tsx';
import { pointRows } from '../../inspector/point-rows.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { formatVector } from '../../kit/format.ts';
import { AtlasLink } from '../../kit/links/atlas.tsx';
import { useAskAbout, useLastWrite } from '../session/asking.ts';
import { downloadTable } from '../session/files.ts';
import { isEdited } from '../session/inside.ts';
import { pointSpaces } from '../session/questions.ts';
import { goTo, moment as momentOnShow, session, update } from '../session/session.ts';
import { EditedPointsPanel } from './EditedPointsPanel.tsx';
import { Progress } from './Progress.tsx';

function PickedHistory({ of }: { of: Cell | number }): JSX.Element {
  const { timeline, position } = session.value;
  const { answer: last, progress } = useLastWrite(typeof of === 'number' ? cellsOfPoint(of) : [of]);
  if (!last) return <Progress label="Looking back" value={progress} />;
  return <History moment={momentAt(timeline, position)} of={of} last={last} onGo={goTo} />;
}

export function PointsPanel(): JSX.Element {
  return isEdited(session.value.timeline) ? <EditedPointsPanel /> : <PointTables />;
}

/** The point tables at the moment on show, and the history of whatever is picked in them. */
function PointTables(): JSX.Element {
  const { timeline, position, selection } = session.value;
  const object = selection?.kind === 'object' ? selection.id : undefined;
  const point = pointOf(selection);
  const picked = selection?.kind === 'cell' && point !== undefined ? selection : point;
  const [options, setOptions] = useState<TableOptions>({
    filter: object === undefined ? 'all' : `object-${object}`,
    radix: 'decimal',
  });

  const { latest: shown, progress } = useAskAbout(pointSpaces, {
    frame: position.frame,
    writesSoFar: momentOnShow.value.writesSoFar,
  });
  // The table stays as it was while its next answer is on the way, unless that is a long way.
  if (!shown || (progress > 0 && progress < 1)) return <Progress label="Looking back" value={progress} />;

  const moment = momentAt(timeline, shown.at.position);
  const rows = pointRows(moment, options.filter, shown.answer);
  function exportTable(): void {
    const lines = rows.map(({ id, name, value, space }) => [
      id,
      name,
      value.x,
      value.y,
      value.z,
      SPACE_WORDS[space].label,
    ]);
    downloadTable(`points-frame-${moment.trace.frame}`, [
      ['point', 'name', 'x', 'y', 'z', 'space'],
      ...lines,
    ]);
  }
  return (
    <>
      {object !== undefined && (
        <p>
          <AtlasLink kind="object" id={object}>
            Object {object}
          </AtlasLink>{' '}
          is at <b>{formatVector(readObject(moment.state, object))}</b> on the map.
        </p>
      )}
      <PointTableOptions
        world={timeline.world}
        options={options}
        onChange={(changes) => setOptions({ ...options, ...changes })}
      />
      <PointTable
        rows={rows}
        radix={options.radix}
        selection={selection}
        onSelect={(to) => update({ selection: to })}
        height={6}
      />
      {picked !== undefined && <PickedHistory of={picked} />}
      <div class="lab-row">
        <Button onClick={exportTable}>Table as CSV</Button>
        {point !== undefined && (
          <AtlasLink kind="point" id={point}>
            Point {point} in the atlas
          </AtlasLink>
        )}
      </div>
    </>
  );
}
