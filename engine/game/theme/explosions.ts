import type { Game } from '../game.ts';
import { ObjectId } from '../ids.ts';
import { hasTopBit, high, isOdd, low, signed, wrap16 } from '../maths/numbers.ts';
import { takeRandomNumber } from '../random.ts';
import { makeSound, Sound } from '../sound.ts';
import { EXPLOSION_FRAMES, Stage } from './hits.ts';
import { resetRadar } from './radar.ts';
import { updateScore } from './scoring.ts';
import { BODY_POINTS, isEmpty, NONE, Slot, slotOf, VACATED } from './slots.ts';

/** What a kill pays, in tens. The smaller the target, the more; the feeders go from full grown to smallest. */
export const BOUNTY = { dormant: 40, feeder: [5, 10, 15, 25], attacker: 3 } as const;

/** The attacker's blast is felt as if it were this many cells nearer. */
const ATTACKER_EXTRA_BLAST = 8;

/**
 * Shakes an alien that has been hit, for 27 frames, and then has it removed.
 *
 * An explosion has no shapes of its own. It runs just after the alien's points have been transformed into camera
 * space and before they are projected, and nudges each at random. The next frame transforms them afresh, so the
 * nudges never add up.
 *
 * In its first frame it notes how far ahead the alien is, which decides how hard the blast shakes the plane.
 *
 * Quirk: it does not ask whether the points were transformed in this frame. If the alien's lines are hidden, it
 * shakes, and measures, whatever the point tables still hold.
 *
 * Quirk: an attacker that explodes behind you counts as being at point-blank range.
 *
 * @routine
 */
export function explodeAlien(game: Game): void {
  if (game.hitTimer === 0) return;
  makeSound(game, Sound.explosion);

  const { first, last } = BODY_POINTS[slotOf(game.hitObjectId)];
  const range = nudgeRange(game.feedingStage);
  for (let point = last; point >= first; point--) {
    for (const axis of ['z', 'y', 'x'] as const) {
      const random = takeRandomNumber(game);
      game.point[axis][point] = wrap16(
        game.point[axis][point] + signed((random >> 1) % range, isOdd(random)),
      );
    }
  }

  game.hitTimer--;
  if (game.hitTimer === 0) scoreHitPoints(game);
  if (game.hitTimer === EXPLOSION_FRAMES - 1) {
    game.distanceFromHit = blastDistance(game.hitObjectId, high(game.point.z[first]));
  }
}

function nudgeRange(stage: number): number {
  if (stage < Stage.smallest) return 32;
  return stage === Stage.smallest ? 16 : 8;
}

function blastDistance(object: number, cellsAhead: number): number {
  if (object !== ObjectId.attacker) return cellsAhead;
  const reduced = low(cellsAhead - ATTACKER_EXTRA_BLAST);
  return hasTopBit(reduced) ? 0 : reduced;
}

/**
 * Ends an explosion: the alien dies, and the pilot is paid.
 *
 * The victim is whoever is wearing the shape now, 27 frames after the hit.
 *
 * Quirk: if nobody is, the "victim" is number 254 or 255, and marking it dead writes far beyond the eight aliens,
 * into a table that the multiplication uses. From then on the original cannot multiply by 6, or by 7. The engine
 * notes the damage in `damagedNibbles`, and goes on multiplying correctly.
 *
 * @routine
 */
export function scoreHitPoints(game: Game): void {
  const slot = slotOf(game.hitObjectId);
  const victim = game.alienSlot[slot];
  if (slot !== Slot.dormant) game.alienSlot[slot] = NONE;
  if (isEmpty(victim)) damageMultiplication(game, victim === VACATED ? 6 : 7);
  else game.alienObjectId[victim] = NONE;
  if (slot === Slot.attacker) resetRadar(game);
  updateScore(game, bountyFor(slot, game.feedingStage));
}

function damageMultiplication({ damagedNibbles }: Game, nibble: number): void {
  if (damagedNibbles.includes(nibble)) return;
  damagedNibbles.push(nibble);
  damagedNibbles.sort();
}

function bountyFor(slot: number, stage: number): number {
  if (slot === Slot.dormant) return BOUNTY.dormant;
  if (slot === Slot.attacker) return BOUNTY.attacker;
  return BOUNTY.feeder[Math.min(stage, Stage.smallest)];
}
