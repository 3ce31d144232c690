import type { Stage, Verdict } from '../../../../engine/questions/index.ts';

export interface Gate {
  readonly question: string;
  /** Whose colour it takes. */
  readonly stage: Stage;
  /** The verdicts on the lines that it stops. */
  readonly stops: readonly Verdict[];
}

/** The engine's verdicts, gathered into the six questions that a line is asked. */
export const GATES: readonly Gate[] = [
  {
    question: 'Object near?',
    stage: 'object',
    stops: ['noAlien', 'noBullet', 'noGroupMemberNear', 'objectTooFar'],
  },
  {
    question: 'Fits 16 bits?',
    stage: 'object',
    stops: ['anchorOverflow', 'runwayOverflow', 'objectHidden', 'pointOverflow', 'relatedPointsFull'],
  },
  { question: 'Line near?', stage: 'line', stops: ['lineTooFar', 'dashesTooFar'] },
  { question: 'In front?', stage: 'line', stops: ['behind'] },
  { question: 'In the frustum?', stage: 'wedge', stops: ['offToTheSide', 'aboveOrBelow'] },
  { question: 'In the window?', stage: 'listed', stops: ['clippedAway', 'bufferFull'] },
];

/** How many gates a line got through: all of them, if it is drawn. */
export function gatesPassed(verdict: Verdict): number {
  const gate = GATES.findIndex(({ stops }) => stops.includes(verdict));
  return gate < 0 ? GATES.length : gate;
}

export function stageAfter(passed: number): Stage {
  return GATES[passed]?.stage ?? 'drawn';
}

/** How many lines each gate stops, and last how many are drawn. */
export function tally(verdicts: readonly Verdict[]): number[] {
  const counts = new Array<number>(GATES.length + 1).fill(0);
  for (const verdict of verdicts) counts[gatesPassed(verdict)]++;
  return counts;
}
