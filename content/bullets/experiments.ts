import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { followShot } from '../../components/figures/bullets/experiments/shot.ts';
import { vec } from '../../components/kit/vec.ts';
import { ring, type ShapeList } from '../../components/kit/views/shapes.ts';
import { FIRE_AND_ROLL } from '../../components/scenarios/bullets-roll.ts';
import { FIRE_AND_FLY_STRAIGHT } from '../../components/scenarios/bullets-straight.ts';
import type { Game } from '../../engine/game/index.ts';
import { LEFT_TAIL, Line, Shot, STRAIGHT_AHEAD, wrap16 } from '../../engine/game/index.ts';
import { strokesAt } from '../../engine/questions/index.ts';

const MOVE = 'addPointToObject(game, end.velocity, end.object);';

function heightOfShot(game: Game): number {
  return wrap16(game.object.y[LEFT_TAIL.object]);
}

/** How many frames the shot moves in, and how high it is when it is over. */
function lifeOfShot({ timeline }: Flown): { frames: number; lastHeight: number } {
  const { frames, endedAt } = followShot(timeline);
  return { frames, lastHeight: heightOfShot(timeline.stateAt(endedAt)) };
}

/** Where the shot is drawn. If it is not, no comparison with the answer is true. */
function shotOnScreen({ timeline, frame }: Flown): { x: number; y: number } {
  const drawn = strokesAt(timeline, frame).find(({ line }) => line === Line.leftTrail);
  return drawn?.stroke ?? { x: Number.NaN, y: Number.NaN };
}

function pixelsFromSights(flown: Flown): number {
  const { x, y } = shotOnScreen(flown);
  return Math.hypot(x - STRAIGHT_AHEAD.x, y - STRAIGHT_AHEAD.y);
}

function ringShot(flown: Flown): ShapeList {
  const { x, y } = shotOnScreen(flown);
  return [ring(vec(x, y), { tone: flown.isEdited ? 'orange' : 'blue', label: 'the shot', side: 'below' })];
}

export const gravity: Experiment = {
  id: 'bullet-gravity',
  title: 'Give bullets gravity',
  question:
    'Aviator’s bullets never fall. Gravity is one more line, which takes a little from their upward speed in every frame. Nothing else is told. What will stop the shot now?',
  patches: { updateBullets: [[MOVE, `game.point.y[end.velocity] -= 3;\n    ${MOVE}`]] },
  scenario: FIRE_AND_FLY_STRAIGHT,
  frame: 18,
  highlights: [],
  shapes: ringShot,
  chart: {
    label: 'Height of the shot, in feet',
    value: (game) => (game.firingStatus === Shot.none ? undefined : heightOfShot(game)),
  },
  why: (original, edited) =>
    `The ground does. The shot droops below the sights and lands after ${lifeOfShot(edited).frames} frames, where the original flies out of range after ${lifeOfShot(original).frames}. A bullet is scenery, so the code that draws it and tests it against the ground never needed its path to be straight.`,
  check: (original, edited) => ({
    'the shot droops below the sights': shotOnScreen(edited).y < STRAIGHT_AHEAD.y - 10,
    'it lands, and sooner':
      lifeOfShot(edited).lastHeight < 0 && lifeOfShot(edited).frames < lifeOfShot(original).frames,
    'the original ends in the air': lifeOfShot(original).lastHeight > 0,
  }),
};

export const followThePlane: Experiment = {
  id: 'bullets-follow',
  title: 'Let bullets follow the plane',
  question:
    'Here is the cheap kind of bullet. After each move, it is put back in front of the nose, as far away as it had got. The pilot fires, and rolls away. Where will the shot be?',
  patches: {
    updateBullets: [
      [
        MOVE,
        `${MOVE}
    const pilot = wholeParts(game.plane);
    const { x, y, z } = minus(readObject(game, end.object), pilot);
    writePoint(game, end.point, { x: end.object < 14 ? -10 : 10, y: -4, z: Math.hypot(x, y, z) });
    setPointCoords(game, end.point, game.matrix2);
    writeObject(game, end.object, plus(pilot, readPoint(game, end.point)));`,
      ],
    ],
  },
  scenario: FIRE_AND_ROLL,
  frame: 30,
  highlights: [],
  shapes: ringShot,
  why: () =>
    'Still in the sights, wherever they point, like the beam of a torch. The original’s shot has slid away with the scenery. In this engine the cheap bullet is the one that takes more code, because whatever has a place on the map stays there unless something moves it.',
  check: (original, edited) => ({
    'the shot is still in the sights': pixelsFromSights(edited) < 3,
    'the original’s has slid away': pixelsFromSights(original) > 15,
  }),
};
