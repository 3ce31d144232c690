// What the article's figures ask of the worker.

import { flightQuestion } from '../../../runtime/flights.ts';
import { question } from '../../../runtime/question.ts';
import { handsOff } from './hands-off.ts';
import { momentsOf } from './moments.ts';

export const MOMENTS = flightQuestion('flight/moments', momentsOf);
export const HANDS_OFF = question('flight/hands-off', (_world, throttle: number) => handsOff(throttle));
