import type { JSX } from 'preact';
import { SPACE_WORDS, type Space } from '../../../engine/inspect/spaces.ts';
import { traceFrame } from '../../../engine/inspect/trace.ts';
import { AXES } from '../../../engine/maths/vector.ts';
import { countOf, nameOf } from '../../atlas/entries.ts';
import { AtlasLink } from '../../atlas/links.tsx';
import { Button } from '../../controls/Button.tsx';
import { CellTable } from '../../views/CellTable.tsx';
import { downloadTable } from '../files.ts';
import { Progress } from '../Progress.tsx';
import { searchSpaces } from '../searches.ts';
import { moment, select, session } from '../session.ts';
import { useWork } from '../work.ts';
import { Select } from './Select.tsx';

const ROWS = 5;
const FIRST_POINT = { kind: 'point', id: 95 } as const;

/** The table of points or of objects around the one that is picked, with what each held when the frame began. */
export function PointsPanel(): JSX.Element {
  const { timeline, position, selection } = session.value;
  const { game, writesSoFar } = moment.value;
  const { world } = timeline;
  const { kind, id } = selection?.kind === 'point' || selection?.kind === 'object' ? selection : FIRST_POINT;
  const table = kind === 'object' ? 'object' : 'point';
  const { start } = traceFrame(timeline, position.frame);
  const spaces = useWork(() => searchSpaces(timeline, position.frame, writesSoFar), [timeline, position]);
  if (!spaces.done) return <Progress label="Working out each point’s space" value={spaces.value} />;

  const known: Space[] = spaces.value;
  const spaceOf = (entry: number): string => SPACE_WORDS[table === 'point' ? known[entry] : 'map'].label;
  const ids = Array.from({ length: countOf(world, table) }, (_, entry) => entry);
  const first = Math.max(0, Math.min(id - (ROWS >> 1), ids.length - ROWS));
  function exportTable(): void {
    const rows = ids.map((entry) => [entry, ...AXES.map((axis) => game[table][axis][entry]), spaceOf(entry)]);
    downloadTable(`${table}s-frame-${position.frame}`, [[table, ...AXES, 'space'], ...rows]);
  }
  return (
    <>
      <div class="lab-row">
        <Select
          label="Table"
          value={table}
          options={[
            ['point', 'Points'],
            ['object', 'Objects'],
          ]}
          onChange={(to) => select(to === 'point' ? FIRST_POINT : { kind: 'object', id: 12 })}
        />
        <Select
          label="Entry"
          value={id}
          options={ids.map((entry) => [entry, `${entry} · ${nameOf(world, { kind: table, id: entry })}`])}
          onChange={(to) => select({ kind: table, id: Number(to) })}
        />
      </div>
      <CellTable
        label={`The ${table}s near ${id}`}
        columns={[table, ...AXES]}
        picked={`${table} ${id}`}
        onPick={(name) => select({ kind: table, id: Number(name.split(' ')[1]) })}
        rows={ids.slice(first, first + ROWS).map((entry) => ({
          name: `${table} ${entry}`,
          note: spaceOf(entry),
          tone: entry === id ? 'orange' : 'ink',
          cells: AXES.map((axis) => ({ value: game[table][axis][entry], old: start[table][axis][entry] })),
        }))}
      />
      <p>
        {table === 'point' && SPACE_WORDS[known[id]].meaning}{' '}
        <AtlasLink kind={table} id={id}>
          See {table} {id} in the atlas.
        </AtlasLink>
      </p>
      <div class="lab-row">
        {AXES.map((axis) => (
          <Button
            key={axis}
            onClick={() =>
              select({ kind: 'cell', field: axis + (table === 'point' ? 'Point' : 'Object'), index: id })
            }
          >
            Who wrote {axis}?
          </Button>
        ))}
        <Button onClick={exportTable}>Table as CSV</Button>
      </div>
    </>
  );
}
