import { cross } from 'd3-array';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Tone } from '../../kit/tone.ts';
import { vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { cellUnder } from '../../kit/views/pointer.ts';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { ring } from '../../kit/views/shapes.ts';
import type { Item, Kind } from './experiments/memory-layout.ts';
import './memory-map.css';

export const KINDS: Readonly<Record<Kind, { words: string; tone: Tone }>> = {
  code: { words: 'code', tone: 'blue' },
  screen: { words: 'screen', tone: 'gold' },
  variables: { words: 'variables', tone: 'orange' },
  tables: { words: 'tables', tone: 'purple' },
  world: { words: 'world', tone: 'green' },
  other: { words: 'other', tone: 'grey' },
};

const [COLUMNS, ROWS] = [256, 128];
export const MEMORY_SIZE = COLUMNS * ROWS;
const ROW_HEIGHT = 3;
const [INSET, MARGIN] = [7, 100];

/** What most of each stretch is for: its first row, the row after its last, and its name. */
const REGIONS: readonly (readonly [number, number, string])[] = [
  [0x04, 0x0d, 'Working space'],
  [0x0d, 0x18, 'Drawing lines'],
  [0x18, 0x1e, 'Rotating'],
  [0x1e, 0x27, 'Dials and keys'],
  [0x28, 0x2e, 'What to draw'],
  [0x2e, 0x34, 'Aliens, runway'],
  [0x34, 0x49, 'World, tables'],
  [0x4b, 0x50, 'Score, sound'],
  [0x50, 0x58, 'Flight model'],
  [0x58, 0x71, 'The view'],
  [0x71, 0x80, 'The dashboard'],
];

/** A level stroke through each stretch of memory, from a start, a length, another start, and so on. */
function strokesThrough(spans: readonly number[]): string {
  let path = '';
  for (let index = 0; index < spans.length; index += 2) {
    const end = spans[index] + spans[index + 1];
    for (let at = spans[index]; at < end; at += COLUMNS - (at % COLUMNS))
      path += `M${at % COLUMNS} ${Math.floor(at / COLUMNS)}h${Math.min(end - at, COLUMNS - (at % COLUMNS))}`;
  }
  return path;
}

export function sizeOf(items: readonly Item[], index: number): number {
  return (items[index + 1]?.[0] ?? MEMORY_SIZE) - items[index][0];
}

interface Props {
  items: readonly Item[];
  /** The index of the item to pick out. */
  picked: number;
  /** The spans in use. */
  lit: readonly number[];
  onPick: (address: number) => void;
}

/** All of the memory, 256 bytes to a row, from the lowest address down. */
export function MemoryPicture({ items, picked, lit, onPick }: Props): JSX.Element {
  const kinds = useMemo(
    () =>
      // Neighbours take turns to be darker, so that each can be seen.
      cross(Object.entries(KINDS), [0, 1], ([kind, { tone }], parity) => {
        const spans = items.flatMap(([start, own], index) =>
          own === kind && index % 2 === parity ? [start, sizeOf(items, index)] : [],
        );
        const classes = `kind ${kind} tone-${tone} ${parity ? 'odd' : 'even'}`;
        return <path key={classes} class={classes} data-term={`memory-${kind}`} d={strokesThrough(spans)} />;
      }),
    [items],
  );
  const [start, kind] = items[picked];
  function pick(event: MouseEvent): void {
    const { x, y } = cellUnder(event, COLUMNS, ROWS);
    onPick(COLUMNS * y + x);
  }
  return (
    <Drawing label="A map of the memory" height={ROWS * ROW_HEIGHT} class="plain memory-map">
      {(size) => {
        const width = size.width - MARGIN;
        const across = (width - INSET) / COLUMNS;
        const first = vec(
          INSET + ((start % COLUMNS) + 0.5) * across,
          (Math.floor(start / COLUMNS) + 0.5) * ROW_HEIGHT,
        );
        return (
          <>
            <g
              class="bytes"
              transform={`translate(${INSET}) scale(${across} ${ROW_HEIGHT}) translate(0 0.5)`}
            >
              {kinds}
              <path class={`tone-${KINDS[kind].tone}`} d={strokesThrough([start, sizeOf(items, picked)])} />
              <path class="tone-ink" d={strokesThrough(lit)} />
            </g>
            {REGIONS.map(([from, to, name]) => (
              <g key={name} class="region">
                <path d={`M${width + 5} ${from * ROW_HEIGHT + 1}V${to * ROW_HEIGHT - 1}`} />
                <text x={width + 10} y={((from + to) / 2) * ROW_HEIGHT + 4.5}>
                  {name}
                </text>
              </g>
            ))}
            <Shapes size={size} shapes={[ring(first, { tone: 'red', weight: 'bold' })]} />
            {/* biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for pointers; the keyboard has a slider */}
            <rect class="picker" x={INSET} width={width - INSET} height={size.height} onClick={pick} />
          </>
        );
      }}
    </Drawing>
  );
}
