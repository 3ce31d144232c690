import type { ComponentChildren, JSX } from 'preact';
import { VIEW, VIEW_SIZE } from '../../../engine/game/index.ts';
import { PICTURE_SIZE, PIXEL_WIDTH, rowOf, type Screen, viewPicture } from '../../../engine/render/index.ts';
import { type Spot, vec } from '../vec.ts';
import { Drawing, type DrawingProps } from './Drawing.tsx';
import type { Size } from './labels.ts';
import { tenth } from './Mark.tsx';
import { Pixels } from './Pixels.tsx';
import { type Projection, Shapes } from './Shapes.tsx';
import type { ShapeList } from './shapes.ts';
import './canopy.css';
import './surround.css';

interface Props extends DrawingProps {
  screen: Screen;
  /** How many columns and rows must fit beyond each edge of the view. */
  margin: Spot;
  /** Shows the pixels as squares, which is how the clipper thinks of them. */
  square?: boolean;
  /** In the game's screen coordinates. They go under the pixels. */
  shapes: ShapeList;
  children?: (project: Projection, pixelAt: (spot: Spot) => Spot) => ComponentChildren;
}

const MIDDLE = vec((VIEW.left + VIEW.right) / 2, (VIEW.bottom + VIEW.top) / 2);

/** The view from the cockpit, amid the screen coordinates that lie beyond its edges. */
export function Surround({ screen, margin, square, shapes, children, ...drawing }: Props): JSX.Element {
  const pixelWidth = square ? 1 : PIXEL_WIDTH;
  const rowHeight = ({ width, height }: Size): number =>
    Math.min(width / pixelWidth / (VIEW_SIZE + 2 * margin.x), height / (VIEW_SIZE + 2 * margin.y));
  function pixels(size: Size): JSX.Element {
    const height = PICTURE_SIZE * rowHeight(size);
    // Until it is awake, the SVG is scaled to fit its box, and the pixels must keep to it.
    const unit = `min(100cqw / ${size.width}, 100cqh / ${size.height})`;
    const style = {
      width: `calc(${height * pixelWidth} * ${unit})`,
      height: `calc(${height} * ${unit})`,
      translate: `-50% ${(-100 * (rowOf(MIDDLE.y) + 0.5)) / PICTURE_SIZE}%`,
    };
    return <Pixels picture={viewPicture(screen)} height={height} style={style} />;
  }
  return (
    <Drawing {...drawing} class="canopy surround" backdrop={pixels}>
      {(size) => {
        const down = rowHeight(size);
        const across = down * pixelWidth;
        const project: Projection = ({ x, y }) =>
          vec(size.width / 2 + (x - MIDDLE.x) * across, size.height / 2 - (y - MIDDLE.y) * down);
        const pixelAt = ({ x, y }: Spot): Spot => ({
          x: Math.round(MIDDLE.x + (x - size.width / 2) / across),
          y: Math.round(MIDDLE.y - (y - size.height / 2) / down),
        });
        const corner = project(vec(-0.5, PICTURE_SIZE - 0.5));
        const transform = `translate(${tenth(corner.x)} ${tenth(corner.y)}) scale(${across} ${down})`;
        return (
          <>
            <rect
              class="view"
              transform={transform}
              x={VIEW.left}
              y={rowOf(VIEW.top)}
              width={VIEW_SIZE}
              height={VIEW_SIZE}
            />
            <Shapes shapes={shapes} size={size} project={project} />
            {children?.(project, pixelAt)}
          </>
        );
      }}
    </Drawing>
  );
}
