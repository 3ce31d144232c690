// What the article's figures ask of the worker.

import { flightQuestion } from '../../../runtime/flights.ts';
import { followShot, momentsOf } from './shot.ts';

export const MOMENTS = flightQuestion('bullets/moments', momentsOf);
export const FIRST_SHOT = flightQuestion('bullets/first-shot', followShot);
