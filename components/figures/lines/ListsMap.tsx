import type { JSX } from 'preact';
import type { Game } from '../../../engine/game/index.ts';
import { STRAIGHT_AHEAD, VIEW } from '../../../engine/game/index.ts';
import { featureOfLine, lineEnds, pointPosition } from '../../../engine/world/index.ts';
import { planeOf } from '../../kit/readings.ts';
import { between, plus, turned, type Vec, vec } from '../../kit/vec.ts';
import { MapView } from '../../kit/views/MapView.tsx';
import { area, path, paths, ring, type ShapeList, type Style } from '../../kit/views/shapes.ts';

interface Props {
  game: Game;
  drawn: readonly number[];
  /** Lines to pick out and ring. The first is given the label. */
  marked: readonly number[];
  markStyle: Style;
}

export const DRAWN = { tone: 'blue', term: 'drawn linesToShow' } as const;
export const NEARLY = { tone: 'blue', term: 'nearly linesToShow' } as const;

/** The flight to the bridge, and the country ahead of it. */
const MAP = { centre: vec(21500, 0, 47000), radius: 19000 };
/** Far enough to run off the edge of the map. */
const REACH = 60000;
/** How many columns from straight ahead a point lands if it is as far to the side as it is ahead. */
const COLUMNS_AT_45_DEGREES = 256;

/** The frustum and the window, as they would be with the wings level. */
function frustumShapes(game: Game): ShapeList {
  const { at, rotation } = planeOf(game);
  const ahead = (slope: number, feet = REACH): Vec =>
    plus(at, turned(vec(slope * feet, 0, feet), vec(0, rotation.y, 0)));
  const window = (STRAIGHT_AHEAD.x - VIEW.left) / COLUMNS_AT_45_DEGREES;
  return [
    area([ahead(-window), at, ahead(window)], {
      tone: 'grey',
      weight: 'hair',
      term: 'window',
      label: 'window',
      labelAt: ahead(0, 20000),
    }),
    path([ahead(-1), at, ahead(1)], {
      term: 'frustum',
      label: 'frustum',
      labelAt: ahead(1, 7500),
      side: 'right',
      weight: 'fine',
      dashed: true,
    }),
  ];
}

/** Each tree and hill is in the one spot where it stands just now. The aliens have yet to land. */
function runsOf(game: Game, lines: readonly number[]): Vec[][] {
  return lines
    .filter((line) => featureOfLine(line)?.kind !== 'alien')
    .map((line) =>
      lineEnds(game.world, line).flatMap((point) => pointPosition(game.world, point, game) ?? []),
    )
    .filter((ends) => ends.length === 2);
}

/** The world from above, with each line coloured by what the engine is doing about it. */
export function ListsMap({ game, drawn, marked, markStyle }: Props): JSX.Element {
  const nearly = game.linesToShow.filter((line) => !drawn.includes(line));
  const markedRuns = runsOf(game, marked);
  return (
    <MapView
      label="The plane from above, with its frustum and the lines on the shortlist"
      {...MAP}
      world={game.world}
      plane={planeOf(game)}
      shapes={[
        frustumShapes(game),
        paths(runsOf(game, nearly), { ...NEARLY, weight: 'bold', faint: true }),
        paths(runsOf(game, drawn), { ...DRAWN, weight: 'bold' }),
        paths(markedRuns, { ...markStyle, weight: 'bold', label: undefined }),
        markedRuns.map(([from, to], index) =>
          ring(between(from, to), {
            ...markStyle,
            weight: 'fine',
            label: index ? undefined : markStyle.label,
          }),
        ),
      ]}
      height={400}
      phoneHeight={290}
    />
  );
}
