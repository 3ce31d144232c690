// What the article's figures ask of the worker.

import { flightQuestion } from '../../../runtime/flights.ts';
import { linesListed } from './about-face.ts';

export const LINES_LISTED = flightQuestion('main-loop/lines-listed', linesListed);
