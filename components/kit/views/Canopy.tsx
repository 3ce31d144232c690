import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { forEachPixel } from '../../../engine/game/drawing/stroke.ts';
import type { LineStroke } from '../../../engine/questions/pixels.ts';
import {
  BLACK,
  COLOURS,
  canopyPicture,
  PICTURE_SIZE,
  PIXEL_WIDTH,
  type Picture,
  rowOf,
  type Screen,
  WHITE,
} from '../../../engine/render/picture.ts';
import { picturePath } from '../../../engine/render/svg.ts';
import { type Spot, type Vec, vec } from '../vec.ts';
import { Drawing } from './Drawing.tsx';
import type { Size } from './labels.ts';
import { type Projection, Shapes } from './Shapes.tsx';
import { note, type ShapeList, type Style } from './shapes.ts';
import './canopy.css';

export interface Highlight extends Pick<Style, 'tone' | 'label' | 'side' | 'term'> {
  readonly line: number;
}

interface Props {
  label: string;
  /** A game, or any pair of planes with a palette. A palette of your own shows a hidden plane. */
  screen: Screen;
  /** Which line drew what. Highlighting and picking need it. */
  strokes?: readonly LineStroke[];
  highlights?: readonly Highlight[];
  /** Given the line nearest to a click or tap, if any is near, and the pixel. Give the keyboard a control too. */
  onPick?: (line: number | undefined, pixel: Spot) => void;
  /** In the game's screen coordinates, in which y counts upwards and (80, 96) is straight ahead. */
  shapes?: ShapeList;
  children?: (project: Projection, size: Size) => ComponentChildren;
}

/** How far from a line, in pixels of the page, a tap may land. */
const PICK_REACH = 22;

function pixelsOf(strokes: readonly LineStroke[], line: number): Vec[] {
  const pixels: Vec[] = [];
  for (const drawn of strokes)
    if (drawn.line === line) forEachPixel(drawn.stroke, (x, y) => pixels.push(vec(x, y)));
  return pixels;
}

function pixelsPath(pixels: readonly Spot[]): string {
  const picture: Picture = new Uint8Array(PICTURE_SIZE * PICTURE_SIZE);
  for (const { x, y } of pixels) picture[rowOf(y) * PICTURE_SIZE + x] = WHITE;
  return picturePath(picture, WHITE);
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

/** The view from the cockpit, pixel for pixel, in its frame. */
export function Canopy({
  label,
  screen,
  strokes = [],
  highlights = [],
  onPick,
  shapes = [],
  children,
}: Props): JSX.Element {
  const picture = canopyPicture(screen);
  const colours = [...new Set([BLACK, ...Array.from(screen.palette), WHITE])].slice(1);
  const picked = highlights.map((style) => ({
    term: `line-${style.line}`,
    ...style,
    pixels: pixelsOf(strokes, style.line),
  }));
  const labels = picked.map(({ pixels, ...style }) =>
    style.label && pixels.length
      ? note(pixels[pixels.length >> 1], style.label, { tone: 'orange', ...style })
      : false,
  );

  function pick({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGRectElement>): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const x = Math.floor(((clientX - left) / width) * PICTURE_SIZE);
    const y = rowOf(Math.floor(((clientY - top) / height) * PICTURE_SIZE));
    onPick?.(nearestLine(strokes, { x, y }, (PICK_REACH * PICTURE_SIZE) / height), { x, y });
  }

  return (
    <Drawing label={label} aspect={PIXEL_WIDTH} class="canopy">
      {(size) => {
        const [across, down] = [size.width / PICTURE_SIZE, size.height / PICTURE_SIZE];
        const project: Projection = ({ x, y }) => vec((x + 0.5) * across, (rowOf(y) + 0.5) * down);
        return (
          <>
            <g class="pixels" transform={`scale(${across} ${down})`}>
              {colours.map((colour) => (
                <path key={colour} stroke={COLOURS[colour]} d={picturePath(picture, colour)} />
              ))}
              {picked.map(({ line, tone = 'orange', term, pixels }) => (
                <path
                  key={`line ${line}`}
                  class={`highlight tone-${tone}`}
                  data-term={term}
                  d={pixelsPath(pixels)}
                />
              ))}
            </g>
            <Shapes shapes={[labels, shapes]} size={size} project={project} />
            {/* biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for pointers; figures give the keyboard a control */}
            {onPick && <rect class="picker" width={size.width} height={size.height} onClick={pick} />}
            {children?.(project, size)}
          </>
        );
      }}
    </Drawing>
  );
}
