import { expect, test } from 'vitest';
import {
  LAST_FRAME,
  pressAfter,
  triggerScenario,
} from '../../../components/figures/bullets/experiments/trigger.ts';
import { flight } from '../../../components/runtime/flights.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

test('whenever Fire is pressed, the whole shot is seen before the flight loops', () => {
  const pressed = Array.from({ length: LAST_FRAME }, (_, index) => pressAfter([], index + 1, false)[0]);
  for (const press of [pressed[90 - 1], Math.max(...pressed)]) {
    const timeline = flight(triggerScenario([press]), ACORNSVILLE);
    expect(timeline.stateAt(press).firingStatus).not.toBe(0);
    expect(timeline.stateAt(LAST_FRAME).firingStatus).toBe(0);
  }
});

test('a late press during a shot stays where it was made, to be refused', () => {
  expect(pressAfter([50], 70, true)).toEqual([50, 71]);
});
