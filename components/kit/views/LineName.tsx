import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import { lineEnds, lineName, objectOfPoint } from '../../../engine/world/index.ts';
import { AtlasLink } from '../links/atlas.tsx';
import './line-name.css';

/** What a line is: its feature, its two points and its objects, each leading to the atlas. */
export function LineName({ world, line }: { world: World; line: number }): JSX.Element {
  const [start, end] = lineEnds(world, line);
  const [first, second] = [start, end].map((point) => objectOfPoint(world, point));
  return (
    <p class="line-name">
      <strong>
        <AtlasLink kind="line" id={line}>
          Line {line}
        </AtlasLink>{' '}
        · {lineName(line, world)}
      </strong>{' '}
      <span>
        joins <AtlasLink kind="point" id={start} />
        {first !== second && first !== undefined && <> of {<AtlasLink kind="object" id={first} />}</>} to{' '}
        <AtlasLink kind="point" id={end} />
        {second !== undefined && <> of {<AtlasLink kind="object" id={second} />}</>}
      </span>
    </p>
  );
}
