import { range } from 'd3-array';
import type { JSX } from 'preact';
import { SHIFT_REGISTER_BITS } from '../../../engine/sound/index.ts';
import { vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { arrow, note, path } from '../../kit/views/shapes.ts';
import { NOISE } from './Waves.tsx';

const [LEFT, RIGHT, TOP, CELL_HEIGHT, RETURN] = [24, 38, 16, 32, 78];
const [MIDDLE, BOTTOM] = [TOP + CELL_HEIGHT / 2, TOP + CELL_HEIGHT];

/** The noise channel's bits, and the way round by which they come back. */
export function ShiftRegister({ bits, isHiss }: { bits: number; isHiss?: boolean }): JSX.Element {
  const digits = bits.toString(2).padStart(SHIFT_REGISTER_BITS, '0');
  return (
    <Drawing label={`The shift register holds ${digits}`} height={108}>
      {(size) => {
        const cell = (size.width - LEFT - RIGHT) / SHIFT_REGISTER_BITS;
        const centre = (place: number): number => LEFT + (place + 0.5) * cell;
        const [last, lastButOne] = [1, 2].map((back) => centre(SHIFT_REGISTER_BITS - back));
        const wayBack = [vec(last, BOTTOM), vec(last, RETURN), vec(8, RETURN), vec(8, MIDDLE)];
        const words = isHiss ? 'a 1 goes back in if the last two bits differ' : 'the last bit goes back in';
        const shapes = [
          path(wayBack, { tone: 'grey' }),
          arrow(vec(8, MIDDLE), vec(LEFT - 1, MIDDLE), { tone: 'grey' }),
          isHiss && arrow(vec(lastButOne, BOTTOM), vec(lastButOne, RETURN - 2), { tone: 'grey' }),
          arrow(vec(size.width - RIGHT + 2, MIDDLE), vec(size.width - 8, MIDDLE), NOISE),
          note(vec(size.width / 2, RETURN), words, { tone: 'grey', side: 'below' }),
        ];
        return (
          <>
            <Shapes size={size} shapes={shapes} />
            <g class="tone-orange" text-anchor="middle">
              <text x={size.width - RIGHT / 2} y={TOP + 4} fill="var(--tone)">
                out
              </text>
              {range(SHIFT_REGISTER_BITS).map((place) => (
                <g key={place}>
                  <rect
                    x={LEFT + place * cell + 1}
                    y={TOP}
                    width={cell - 2}
                    height={CELL_HEIGHT}
                    rx={3}
                    fill="var(--tone)"
                    opacity={digits[place] === '1' ? 1 : 0.14}
                  />
                  <text
                    x={centre(place)}
                    y={MIDDLE + 5}
                    fill={`var(--${digits[place] === '1' ? 'paper' : 'muted'})`}
                  >
                    {digits[place]}
                  </text>
                </g>
              ))}
            </g>
          </>
        );
      }}
    </Drawing>
  );
}
