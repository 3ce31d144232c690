import { cross, range } from 'd3-array';
import type { JSX } from 'preact';
import { instructionAt, instructionText } from '../../../engine/machine/index.ts';
import { COLOURS } from '../../../engine/render/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { programOf } from './experiments/listing.ts';
import { LINE, REWRITING } from './experiments/rewriting.ts';
import { ListingFigure } from './ListingFigure.tsx';
import { type ListingProps, useBench } from './use-bench.ts';

export const declaration = declareFigure({
  id: 'rewriting',
  fields: { ...REWRITING.inputs, step: integer(0, 27, 0) },
  world: 'none',
});

/** The machine's own palette, in which both pictures can be seen. */
const PALETTE = [0, 1, 3, 7];
const [ACROSS, DOWN, TOP] = [24, 18, 32];

function FourBytes({
  title,
  memory,
  middle,
}: {
  title: string;
  memory: Uint8Array;
  middle: number;
}): JSX.Element {
  return (
    <>
      <text x={middle} y={22}>
        {title}
      </text>
      {cross(range(4), range(LINE.length), (x, y) => {
        const byte = memory[REWRITING.names.screen + y];
        const colour = ((byte >> (3 - x)) & 1) + 2 * ((byte >> (7 - x)) & 1);
        const d = `M${middle + (x - 2) * ACROSS} ${TOP + y * DOWN}h${ACROSS}v${DOWN}h${-ACROSS}z`;
        return <path key={d} d={d} fill={COLOURS[PALETTE[colour]]} stroke="#555" />;
      })}
    </>
  );
}

export function Rewriting({ children, recorded }: ListingProps): JSX.Element {
  const bench = useBench(declaration, REWRITING, recorded);
  const { figure, run, now, end } = bench;
  const { paint } = programOf(REWRITING).names;
  const painter = (memory: Uint8Array): string => instructionText(instructionAt(memory, paint));
  const moments = { before: run.memory, now, after: end };
  return (
    <ListingFigure
      of={bench}
      caption={children}
      result={`The instruction at “paint” is written as ${painter(run.memory)}, but it is run as ${painter(end)}.`}
      picture={
        <Drawing
          label="Four bytes of the screen, and the instruction that paints them"
          height={136}
          class="screen-bytes"
        >
          {({ width }) =>
            Object.entries(moments).map(([title, memory], index) => {
              const middle = Math.round(((index + 0.5) * width) / 3);
              return (
                <g key={title}>
                  <FourBytes {...{ title, memory, middle }} />
                  <text class="binary" x={middle} y={125}>
                    {painter(memory)}
                  </text>
                </g>
              );
            })
          }
        </Drawing>
      }
    >
      <Choice
        label="Job"
        hideLabel
        {...figure.bind('job')}
        options={[
          ['erase', 'Erase red'],
          ['red', 'Draw red'],
          ['yellow', 'Draw yellow'],
        ]}
      />
    </ListingFigure>
  );
}
