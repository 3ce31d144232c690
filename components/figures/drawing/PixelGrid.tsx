import type { ComponentChildren, JSX } from 'preact';
import type { Tone } from '../../kit/tone.ts';
import type { Spot } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { tenth } from '../../kit/views/Mark.tsx';
import './pixel-grid.css';

export interface GridPixel extends Spot {
  readonly tone: Tone;
  readonly term?: string;
  readonly text?: string | number;
  readonly hollow?: boolean;
}

interface Props {
  label: string;
  /** The pixel at the bottom left. */
  origin: Spot;
  columns: number;
  rows: number;
  pixels: readonly GridPixel[];
  /** Given the middle of any pixel, and the length of a pixel's side. */
  children?: (middleOf: (pixel: Spot) => Spot, side: number) => ComponentChildren;
}

/** A patch of the screen, magnified, with its pixels drawn square. */
export function PixelGrid({ label, origin, columns, rows, pixels, children }: Props): JSX.Element {
  const shown = pixels.filter(
    ({ x, y }) => x >= origin.x && x < origin.x + columns && y >= origin.y && y < origin.y + rows,
  );
  return (
    <Drawing label={label} aspect={columns / rows} class="pixel-grid">
      {({ width, height }) => {
        const side = width / columns;
        const middleOf = ({ x, y }: Spot): Spot => ({
          x: tenth((x - origin.x + 0.5) * side),
          y: tenth(height - (y - origin.y + 0.5) * side),
        });
        const rules = [
          ...Array.from({ length: columns - 1 }, (_, i) => `M${tenth((i + 1) * side)} 0V${tenth(height)}`),
          ...Array.from({ length: rows - 1 }, (_, i) => `M0 ${tenth((i + 1) * side)}H${tenth(width)}`),
        ];
        const inner = tenth(side - 2);
        return (
          <>
            <path class="rules" d={rules.join('')} />
            {shown.map((pixel, index) => {
              const { x, y } = middleOf(pixel);
              return (
                <g
                  key={index}
                  class={`${pixel.hollow ? 'hollow' : 'lit'} tone-${pixel.tone}`}
                  data-term={pixel.term}
                >
                  <rect x={tenth(x - inner / 2)} y={tenth(y - inner / 2)} width={inner} height={inner} />
                  {pixel.text !== undefined && (
                    <text x={x} y={y}>
                      {pixel.text}
                    </text>
                  )}
                </g>
              );
            })}
            {children?.(middleOf, side)}
          </>
        );
      }}
    </Drawing>
  );
}
