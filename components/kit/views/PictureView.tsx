import { pairs } from 'd3-array';
import type { ComponentChildren, JSX } from 'preact';
import type { LineStroke } from '../../../engine/questions/index.ts';
import { PICTURE_SIZE, PIXEL_WIDTH, type Picture, rowOf } from '../../../engine/render/index.ts';
import { forEachPixel } from '../../../engine/replay/index.ts';
import { type Spot, vec } from '../vec.ts';
import { Drawing } from './Drawing.tsx';
import type { Size } from './labels.ts';
import { Pixels } from './Pixels.tsx';
import { cellUnder } from './pointer.ts';
import { type Projection, Shapes } from './Shapes.tsx';
import { note, type ShapeList, type Style } from './shapes.ts';
import './canopy.css';

export interface Highlight extends Pick<Style, 'tone' | 'label' | 'side' | 'term'> {
  /** The line to pick out, by its ID. */
  readonly line?: number;
  /** Or else the pixels, in the game's screen coordinates. */
  readonly pixels?: readonly Spot[];
}

export interface PictureViewProps {
  label: string;
  /** Which line drew what. Highlighting and picking need it. */
  strokes?: readonly LineStroke[];
  highlights?: readonly Highlight[];
  /** Given the line nearest to a click or tap, if any is near, and the pixel. Give the keyboard a control too. */
  onPick?: (line: number | undefined, pixel: Spot) => void;
  /** In the game's screen coordinates, in which y counts upwards and (80, 96) is straight ahead. Below the canopy, y is negative. */
  shapes?: ShapeList;
  children?: (project: Projection, size: Size) => ComponentChildren;
}

/** How far from a line, in pixels of the page, a tap may land. */
const PICK_REACH = 22;

function pixelsOf(strokes: readonly LineStroke[], line: number | undefined): Spot[] {
  const pixels: Spot[] = [];
  for (const drawn of strokes)
    if (drawn.line === line) forEachPixel(drawn.stroke, (x, y) => pixels.push({ x, y }));
  return pixels;
}

/** A level stroke through each pixel. */
function pixelsPath(pixels: readonly Spot[]): string {
  // Moves are relative, which compresses far better.
  const steps = pairs([{ x: -1, y: rowOf(-0.5) }, ...pixels]);
  return steps.map(([from, to]) => `m${to.x - from.x - 1} ${from.y - to.y}h1`).join('');
}

function nearestLine(strokes: readonly LineStroke[], to: Spot, reach: number): number | undefined {
  let nearest: { line?: number; distance: number } = { distance: reach };
  for (const { line, stroke } of strokes) {
    forEachPixel(stroke, (x, y) => {
      const distance = Math.hypot((x - to.x) * PIXEL_WIDTH, y - to.y);
      if (distance < nearest.distance) nearest = { line, distance };
    });
  }
  return nearest.line;
}

/** The screen from its top row down, as far as the picture goes, with things to pick and things picked out. */
export function PictureView(props: PictureViewProps & { picture: Picture }): JSX.Element {
  const { label, picture, strokes = [], highlights = [], onPick, shapes = [], children } = props;
  const rows = picture.length / PICTURE_SIZE;
  const picked = highlights.map(({ line, pixels = pixelsOf(strokes, line), ...style }) => ({
    term: line === undefined ? undefined : `line-${line}`,
    ...style,
    tone: style.tone ?? 'orange',
    pixels,
  }));
  const labels = picked.map(({ pixels, ...style }) => {
    const middle = pixels.at(pixels.length >> 1);
    return middle && style.label ? note(vec(middle.x, middle.y), style.label, style) : false;
  });

  function pick(event: MouseEvent, size: Size): void {
    const { x, y: row } = cellUnder(event, PICTURE_SIZE, rows);
    const pixel = { x, y: rowOf(row) };
    onPick?.(nearestLine(strokes, pixel, (PICK_REACH * rows) / size.height), pixel);
  }

  return (
    <Drawing
      label={label}
      aspect={(PICTURE_SIZE * PIXEL_WIDTH) / rows}
      class="canopy"
      backdrop={({ height }) => <Pixels picture={picture} height={height} />}
    >
      {(size) => {
        const [across, down] = [size.width / PICTURE_SIZE, size.height / rows];
        const project: Projection = ({ x, y }) => vec((x + 0.5) * across, (rowOf(y) + 0.5) * down);
        return (
          <>
            {picked.map(({ tone, term, pixels }, index) => (
              <path
                key={index}
                class={`highlight tone-${tone}`}
                transform={`scale(${across} ${down})`}
                data-term={term}
                d={pixelsPath(pixels)}
              />
            ))}
            <Shapes shapes={[labels, shapes]} size={size} project={project} />
            {/* biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for pointers; figures give the keyboard a control */}
            {onPick && <rect class="picker" {...size} onClick={(event) => pick(event, size)} />}
            {children?.(project, size)}
          </>
        );
      }}
    </Drawing>
  );
}
