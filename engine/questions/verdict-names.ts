/** What can become of a line in a frame: drawn, or else the reasons for which it is not, in the order met. */
export const VERDICTS = [
  'drawn',
  'waiting',
  'searchStopped',
  'notListed',
  'noAlien',
  'noGroupMemberNear',
  'objectTooFar',
  'anchorOverflow',
  'runwayOverflow',
  'objectHidden',
  'relatedPointsFull',
  'noBullet',
  'pointOverflow',
  'lineTooFar',
  'dashesTooFar',
  'behind',
  'offToTheSide',
  'aboveOrBelow',
  'clippedAway',
  'bufferFull',
  'wiped',
  'notDrawnYet',
] as const;

export type Verdict = (typeof VERDICTS)[number];

/** How far a line got: not looked at; stopped with its object, by itself or at the wedge; listed; or drawn. */
export type Stage = 'queued' | 'object' | 'line' | 'wedge' | 'listed' | 'drawn';

const FIRST_OF_STAGE: readonly (readonly [Verdict, Stage])[] = [
  ['clippedAway', 'listed'],
  ['offToTheSide', 'wedge'],
  ['relatedPointsFull', 'line'],
  ['noAlien', 'object'],
  ['waiting', 'queued'],
];

export function stageOf(verdict: Verdict): Stage {
  const place = VERDICTS.indexOf(verdict);
  return FIRST_OF_STAGE.find(([first]) => place >= VERDICTS.indexOf(first))?.[1] ?? 'drawn';
}

/** True if the line ends the frame in `linesToShow`, whether or not any of it can be seen. */
export function isListed(verdict: Verdict): boolean {
  return stageOf(verdict) === 'listed' || verdict === 'drawn';
}
