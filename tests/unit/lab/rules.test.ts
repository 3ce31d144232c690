import { expect, test } from 'vitest';
import { RULES, settingOf } from '../../../components/lab/session/rules.ts';
import { FIRE_AND_FLY_STRAIGHT } from '../../../components/scenarios/bullets-straight.ts';
import { firstDifference } from '../../../engine/editing/difference.ts';
import { trustedEngine } from '../../../engine/editing/trusted.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

const original = new Timeline(ACORNSVILLE, FIRE_AND_FLY_STRAIGHT);
const flownWith = (rule, value) =>
  new Timeline(ACORNSVILLE, FIRE_AND_FLY_STRAIGHT, trustedEngine({ [rule.name]: rule.text(value) }));

const framesInTheAir = (timeline) =>
  Array.from(timeline.play(), ({ game }) => game.firingStatus).filter(Boolean).length;
const height = (timeline) => timeline.stateAt(20).plane.y;
/** Something that grows with each. */
const MEASURES = {
  'Gun range': framesInTheAir,
  'Muzzle speed': (timeline) =>
    Math.hypot(...Object.values(timeline.stateAt(10).point).map((axis) => axis[228])),
  Gravity: (timeline) => -height(timeline),
  Lift: height,
};

test.each(RULES)(
  '$label is the original game at its own stop, and does what it says at both ends',
  (rule) => {
    const value = rule.original(ACORNSVILLE);
    expect(firstDifference(original, flownWith(rule, value))).toBeUndefined();
    const measure = MEASURES[rule.label];
    expect(measure(flownWith(rule, rule.min))).toBeLessThan(measure(original));
    expect(measure(flownWith(rule, rule.max))).toBeGreaterThan(measure(original));

    for (const stop of [rule.min, value, rule.max])
      expect(settingOf(rule, ACORNSVILLE, rule.text(stop))).toBe(stop);
    expect(settingOf(rule, ACORNSVILLE, `${rule.text(value)} // mine`)).toBeUndefined();
  },
);
