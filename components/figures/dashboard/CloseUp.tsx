import type { JSX } from 'preact';
import { DASHBOARD } from '../../../engine/game/index.ts';
import type { Instrument } from '../../../engine/questions/index.ts';
import { PIXEL_WIDTH, type Picture } from '../../../engine/render/index.ts';
import { type Vec, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Pixels } from '../../kit/views/Pixels.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import type { ShapeList } from '../../kit/views/shapes.ts';
import '../../kit/views/canopy.css';

interface Props {
  label: string;
  /** The whole dashboard. */
  picture: Picture;
  /** The part of it to show. */
  box: Instrument['box'];
  /** In the screen's columns and rows, which count downwards. */
  shapes: ShapeList;
}

const percent = (share: number): string => `${100 * share}%`;

/** One instrument, magnified. */
export function CloseUp({ label, picture, box: [left, right, top, bottom], shapes }: Props): JSX.Element {
  const [columns, rows] = [right - left + 1, bottom - top + 1];
  const style = {
    left: percent(-left / columns),
    top: percent((DASHBOARD.top - top) / rows),
    width: percent(DASHBOARD.width / columns),
    height: percent(DASHBOARD.rows / rows),
    maxWidth: 'none',
    imageRendering: 'pixelated',
  };
  return (
    <Drawing
      label={label}
      aspect={(PIXEL_WIDTH * columns) / rows}
      class="canopy"
      backdrop={({ height }) => (
        <Pixels picture={picture} height={(height * DASHBOARD.rows) / rows} style={style} />
      )}
    >
      {(size) => {
        const project = ({ x, y }: Vec): Vec =>
          vec(((x - left + 0.5) * size.width) / columns, ((y - top + 0.5) * size.height) / rows);
        return <Shapes shapes={shapes} size={size} project={project} />;
      }}
    </Drawing>
  );
}
