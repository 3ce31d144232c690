// The original keeps only "hidden or not". The engine returns why, and no rule depends on which reason it was.

/** Why SetObjectCoords hides an object. */
export type ObjectReason =
  'noAlien' | 'noGroupMemberNear' | 'objectTooFar' | 'anchorOverflow' | 'bulletUnderground';

/** Why ProcessLine hides a line. */
export type LineReason =
  | 'objectHidden'
  | 'runwayOverflow'
  | 'relatedPointsFull'
  | 'noBullet'
  | 'pointOverflow'
  | 'lineTooFar'
  | 'dashesTooFar'
  | 'behind';

/** Why ProcessLinesToShow hides a line once it has been projected. */
export type WedgeReason = 'offToTheSide' | 'aboveOrBelow';

/** Why DrawClippedLine draws nothing for a line that is listed. */
export type DrawingReason = 'clippedAway' | 'bufferFull';
