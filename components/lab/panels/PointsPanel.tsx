import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readObject } from '../../../engine/game/geometry/points.ts';
import { cellsOfPoint } from '../../../engine/questions/last-write.ts';
import { SPACE_WORDS } from '../../../engine/questions/spaces.ts';
import { History } from '../../inspector/History.tsx';
import { momentAt } from '../../inspector/moment.ts';
import { PointTable, pointOf } from '../../inspector/PointTable.tsx';
import { PointTableOptions, type TableOptions } from '../../inspector/PointTableOptions.tsx';
import { pointRows } from '../../inspector/point-rows.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { formatVector } from '../../kit/format.ts';
import { AtlasLink } from '../../kit/links/atlas.tsx';
import { downloadTable } from '../session/files.ts';
import { searchLastWrite, searchSpaces } from '../session/searches.ts';
import { goTo, session, update } from '../session/session.ts';
import { useWork } from '../session/work.ts';
import { Progress } from './Progress.tsx';

/** The point tables at the moment on show, and the history of whatever is picked in them. */
export function PointsPanel(): JSX.Element {
  const { timeline, position, selection } = session.value;
  const moment = momentAt(timeline, position);
  const { writesAfter } = moment.call;
  const object = selection?.kind === 'object' ? selection.id : undefined;
  const point = pointOf(selection);
  const picked = selection?.kind === 'cell' && point !== undefined ? selection : point;
  const [options, setOptions] = useState<TableOptions>({
    filter: object === undefined ? 'all' : `object-${object}`,
    radix: 'decimal',
  });

  // The table and the history both reach back through the flight, so what they will need is worked out first.
  const ready = useWork(
    function* () {
      yield* searchSpaces(timeline, position.frame, writesAfter);
      for (const cell of point === undefined ? [] : cellsOfPoint(point))
        yield* searchLastWrite(timeline, cell, position.frame, writesAfter);
    },
    [timeline, position, point],
  );
  if (!ready.done) return <Progress label="Looking back" value={ready.value} />;

  const rows = pointRows(moment, options.filter);
  function exportTable(): void {
    const lines = rows.map(({ id, name, value, space }) => [
      id,
      name,
      value.x,
      value.y,
      value.z,
      SPACE_WORDS[space].label,
    ]);
    downloadTable(`points-frame-${position.frame}`, [['point', 'name', 'x', 'y', 'z', 'space'], ...lines]);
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
      {picked !== undefined && <History moment={moment} of={picked} onGo={goTo} />}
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
