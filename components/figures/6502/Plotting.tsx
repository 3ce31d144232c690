import { cross, range } from 'd3-array';
import type { JSX } from 'preact';
import { addressesWritten } from '../../../engine/machine/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import { formatHex } from '../../kit/format.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { tenth } from '../../kit/views/Mark.tsx';
import { cellUnder } from '../../kit/views/pointer.ts';
import { screenAddress } from '../shared/screen-address.ts';
import { PATCH, PLOTTING, pixelInPatch } from './experiments/plotting.ts';
import { ListingFigure } from './ListingFigure.tsx';
import { type ListingProps, useBench } from './use-bench.ts';

export const declaration = declareFigure({
  id: 'plotting',
  fields: { ...PLOTTING.inputs, step: integer(0, 27, 0) },
  world: 'none',
});

const ROW_HEIGHT = 22;

function formatPixel(pixel: number): string {
  const { column, row } = pixelInPatch(pixel);
  return `(${column}, ${row})`;
}

export function Plotting({ children, recorded }: ListingProps): JSX.Element {
  const bench = useBench(declaration, PLOTTING, recorded);
  const { figure, inputs, run, now, end } = bench;
  const { column, row } = pixelInPatch(inputs.pixel);
  const [address] = addressesWritten(run, 0, run.length).slice(-1);
  function pick(event: MouseEvent): void {
    const { x, y } = cellUnder(event, PATCH.columns, PATCH.rows);
    figure.set({ pixel: y * PATCH.columns + x });
  }
  const picture = (
    <Drawing
      label="A patch of the screen, with the address of each byte"
      height={PATCH.rows * ROW_HEIGHT}
      class="screen-bytes"
    >
      {(size) => {
        const across = size.width / PATCH.columns;
        const box = (
          x: number,
          y: number,
          pixels: number,
        ): Record<'x' | 'y' | 'width' | 'height', number> => ({
          x: tenth((x - PATCH.left) * across),
          y: (y - PATCH.top) * ROW_HEIGHT,
          width: tenth(pixels * across),
          height: ROW_HEIGHT,
        });
        const bytes = cross(
          range(PATCH.left, PATCH.left + PATCH.columns, 4),
          range(PATCH.top, PATCH.top + PATCH.rows),
        );
        return (
          <>
            <rect class="pixel" {...box(column, row, 1)} fill-opacity={now[address] ? 0.55 : 0.2} />
            {bytes.map(([x, y]) => {
              const byte = box(x, y, 4);
              return (
                <g key={`${x} ${y}`} class={screenAddress(x, y) === address ? undefined : 'quiet'}>
                  <rect {...byte} />
                  <text x={tenth(byte.x + byte.width / 2)} y={byte.y + 15.5}>
                    {formatHex(screenAddress(x, y))}
                  </text>
                </g>
              );
            })}
            <rect class="chosen" {...box(column - (column % 4), row, 4)} />
            {/* biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for pointers; the keyboard has a slider */}
            <rect class="picker" {...size} onClick={pick} />
          </>
        );
      }}
    </Drawing>
  );
  return (
    <ListingFigure
      of={bench}
      caption={children}
      result={`The pixel in column ${column} of row ${row} is bit ${Math.log2(end[address])} of the byte at ${formatHex(address)}.`}
      picture={picture}
    >
      <Slider label="Pixel" tone="orange" {...figure.bind('pixel')} format={formatPixel} />
    </ListingFigure>
  );
}
