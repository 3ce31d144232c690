import { LEFT_HEAD, LEFT_TAIL, RIGHT_HEAD, RIGHT_TAIL } from '../bullets/trails.ts';
import type { Game } from '../game.ts';
import { readObject, writeObject, writePoint } from '../geometry/points.ts';
import { ObjectId, Point } from '../ids.ts';
import { high, low, unsigned16, upper, wrap16 } from '../maths/numbers.ts';
import { mapAxes, plus, type Vector } from '../maths/vector.ts';
import { isInBox } from './boxes.ts';
import { BODY_POINTS, slotOf } from './slots.ts';

/** An alien's shape is built this far east and north of its object, out in the middle of its field. */
export const BODY_OFFSET = 1280;

/** The values of `feedingStage`. Each is half the size of the one before, but the last two are alike. */
export const Stage = { fullGrown: 0, smallest: 3, dormant: 4 } as const;

export const EXPLOSION_FRAMES = 27;
export const STEPS_ALONG_TRAIL = 32;

export const FULL_GROWN = { scale: 5, inset: 64, size: { x: 160, y: 125, z: 160 } } as const;

/**
 * Tests whether the shot has hit one alien, and returns true if it has.
 *
 * A bullet moves some 200 feet in a frame and the smallest target is 20 feet wide, so testing the bullet alone
 * would miss nearly every hit. Instead the routine walks up each trail, and tests 33 positions on it against an
 * upright box, the alien's weak spot. The alien's lines play no part.
 *
 * A miss is therefore dear: about 11 milliseconds for each alien, in every frame that a shot is in the air.
 *
 * Quirk: a feeder's size is not stored anywhere. It is read back from the scale of the shape that it wears.
 *
 * @routine
 */
export function checkIfAlienIsHit(game: Game, object: number): boolean {
  game.hitTimer = 0;
  game.feedingStage = stageOf(game, object);
  const halvings = Math.min(game.feedingStage, Stage.smallest);
  const corner = getAlienWeakSpot(game, object, FULL_GROWN.inset >> halvings);
  const size = mapAxes(FULL_GROWN.size, (length) => length >> halvings);
  const hits = (probe: number): boolean => checkAlienWeakSpot(game, probe, object, corner, size);
  return (
    walkTrail(game, LEFT_TAIL.object, LEFT_HEAD.object, hits) ||
    walkTrail(game, RIGHT_TAIL.object, RIGHT_HEAD.object, hits)
  );
}

function stageOf(game: Game, object: number): number {
  if (object === ObjectId.dormantAlien) return Stage.dormant;
  if (object === ObjectId.attacker) return Stage.fullGrown;
  return low(FULL_GROWN.scale - upper(game.objectPoint.z[BODY_POINTS[slotOf(object)].first]));
}

/** Tests the tail, and then moves object 0 up to the head in 32 steps, testing each. */
function walkTrail(
  game: Game,
  tailObject: number,
  headObject: number,
  hits: (probe: number) => boolean,
): boolean {
  const tail = readObject(game, tailObject);
  const head = readObject(game, headObject);
  const x = getTrailVectorStep(tail.x, head.x);
  const y = getTrailVectorStep(tail.y, head.y);
  const z = getTrailVectorStep(tail.z, head.z);
  writePoint(game, Point.scratch, { x: x.whole, y: y.whole, z: z.whole });

  if (hits(tailObject)) return true;
  for (let steps = 1; steps <= STEPS_ALONG_TRAIL; steps++) {
    const travelled = { x: distanceAfter(steps, x), y: distanceAfter(steps, y), z: distanceAfter(steps, z) };
    writeObject(game, ObjectId.probe, plus(tail, travelled));
    if (hits(ObjectId.probe)) return true;
  }
  return false;
}

/** The fractions' running total starts from a leftover, the step's high byte. The effect is to round towards 0. */
function distanceAfter(steps: number, step: TrailStep): number {
  return steps * step.whole + ((high(step.whole) + steps * step.fraction) >> 8);
}

export interface TrailStep {
  readonly whole: number;
  /** In 256ths of a foot. */
  readonly fraction: number;
}

/**
 * Gives a thirty-second of a trail along one axis.
 *
 * The five bits that the division shifts out are kept as a fraction, so nothing is lost, and 32 steps end exactly
 * at the head.
 *
 * @routine
 */
export function getTrailVectorStep(tail: number, head: number): TrailStep {
  const length = wrap16(head - tail);
  return { whole: length >> 5, fraction: low(8 * length) };
}

/**
 * Gives the bottom south-west corner of an alien's weak spot, as a position on the map.
 *
 * The alien's object is at the corner of its field, and its body is 1,280 feet further east and north. The inset
 * from there grows with the alien, so the box moves as well as swells.
 *
 * @routine
 */
export function getAlienWeakSpot(game: Game, object: number, inset: number): Vector {
  const offset = { x: BODY_OFFSET + inset, y: 0, z: BODY_OFFSET + inset };
  return mapAxes(plus(readObject(game, object), offset), unsigned16);
}

/**
 * Tests one position on a bullet trail against an alien's weak spot, and starts the explosion if it is inside.
 *
 * One comparison serves for both faces of the box on each axis, because a position that is short of the corner
 * wraps round to a huge unsigned number.
 *
 * @routine
 */
export function checkAlienWeakSpot(
  game: Game,
  probe: number,
  object: number,
  corner: Vector,
  size: Vector,
): boolean {
  if (!isInBox(readObject(game, probe), corner, size)) return false;
  game.hitObjectId = object;
  game.hitTimer = EXPLOSION_FRAMES;
  return true;
}
