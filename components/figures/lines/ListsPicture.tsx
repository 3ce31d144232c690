import type { JSX } from 'preact';
import { type Vec, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import type { Lists } from '../../kit/views/LineLists.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { paths, type Style } from '../../kit/views/shapes.ts';

interface Props {
  lists: Lists;
  /** The lines to pick out, wherever they are. */
  marked: readonly number[];
  markStyle: Style;
}

const ROWS = [
  { name: 'linesToShow', title: 'The shortlist', top: 30, tone: 'blue' },
  { name: 'linesToHide', title: 'The queue, front first', top: 106, tone: 'grey' },
] as const;
const [MARGIN, TICK, LONGEST_QUEUE] = [12, 18, 170];

/** The two lists, as a tick for each line. */
export function ListsPicture({ lists, marked, markStyle }: Props): JSX.Element {
  return (
    <Drawing label="The two lists, with a tick for each line" height={160}>
      {(size) =>
        ROWS.map(({ name, title, top, tone }) => {
          const lines = lists[name];
          const pitch = (size.width - 2 * MARGIN) / LONGEST_QUEUE;
          const longTick = (x: number): Vec[] => [vec(x, top - 4), vec(x, top + TICK + 4)];
          const picked = lines.flatMap((line, place) =>
            marked.includes(line) ? [longTick(MARGIN + place * pitch)] : [],
          );
          return (
            <g key={name} class={name}>
              <text x={MARGIN} y={top - 11}>
                {title}: {lines.length} lines
              </text>
              {/* Each tick repeats the last, so the row compresses to almost nothing. */}
              <g class={`mark fine tone-${tone}`} data-term={name}>
                <path d={`M${MARGIN} ${top}${`v${TICK}m${pitch.toFixed(3)}-${TICK}`.repeat(lines.length)}`} />
              </g>
              <Shapes
                size={size}
                shapes={[
                  paths(picked, { ...markStyle, weight: 'bold', labelAt: picked[0]?.[1], side: 'below' }),
                ]}
              />
            </g>
          );
        })
      }
    </Drawing>
  );
}
