// A Vitest worker fails the run if it goes a minute without hearing from the reporter, and it can hear nothing
// while it computes. So it is given a turn between tests, and a long test should await `takeTurns` as it goes.

import { setImmediate } from 'node:timers/promises';
import { afterEach } from 'vitest';

export const takeTurns = () => setImmediate();

afterEach(takeTurns);
