// What the article's figures ask of the worker.

import { flight, flightQuestion } from '../../../runtime/flights.ts';
import { question } from '../../../runtime/question.ts';
import { eventsOf } from './events.ts';
import { INVASION, WAVES } from './wave.ts';

export const OUTCOME = flightQuestion('aliens/outcome', (timeline) => {
  const { score, damagedNibbles } = timeline.stateAt(timeline.length - 1);
  return { ...eventsOf(timeline), score, damagedNibbles };
});

export const WAVE = question('aliens/wave', (world, pilot: keyof typeof WAVES) =>
  WAVES[pilot](flight(INVASION, world)),
);
