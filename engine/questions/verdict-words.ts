import type { Verdict } from './verdict-names.ts';

/** Each verdict for a reader: a label of a few words, and a sentence. */
export const VERDICT_WORDS: Readonly<Record<Verdict, { readonly label: string; readonly meaning: string }>> =
  {
    drawn: { label: 'drawn', meaning: 'It passed every test, and is in the picture.' },
    waiting: {
      label: 'waiting in the queue',
      meaning: 'Nothing checked it in this frame.',
    },
    searchStopped: {
      label: 'search stopped',
      meaning: 'It is in the queue, and the search stopped early because relatedPoints was nearly full.',
    },
    notListed: {
      label: 'in neither list',
      meaning: 'A bullet trail is in a list only for a while after a shot.',
    },
    noAlien: { label: 'no alien', meaning: 'No alien is wearing this shape.' },
    noGroupMemberNear: {
      label: 'none of its places is near',
      meaning: 'This shape can stand in eight places, and none of them is in range.',
    },
    objectTooFar: {
      label: 'object too far',
      meaning: 'Its object is out of range along one of the compass axes.',
    },
    anchorOverflow: {
      label: 'anchor overflowed',
      meaning: 'Its object is in range, but rotating it to the plane’s axes overflowed 16 bits.',
    },
    runwayOverflow: { label: 'corner overflowed', meaning: 'A corner of the runway did not fit in 16 bits.' },
    objectHidden: {
      label: 'runway hidden',
      meaning: 'An earlier line found that a corner of the runway did not fit in 16 bits.',
    },
    relatedPointsFull: {
      label: 'no room for its chain',
      meaning: 'Its chain of parents needs a place in relatedPoints, which is full. It may be in plain view.',
    },
    noBullet: { label: 'no bullet', meaning: 'No shot is in the air, or this end of it is underground.' },
    pointOverflow: {
      label: 'point overflowed',
      meaning: 'An end, or a parent of one, did not fit in 16 bits.',
    },
    lineTooFar: { label: 'line too far', meaning: 'An end is not yet near enough for this line to appear.' },
    dashesTooFar: {
      label: 'dashes too far',
      meaning: 'A corner of the runway is too far off for its dashes to show.',
    },
    behind: { label: 'behind the pilot', meaning: 'Both ends are behind the pilot.' },
    offToTheSide: { label: 'off to the side', meaning: 'Both ends are 45° or more to the same side.' },
    aboveOrBelow: {
      label: 'above or below',
      meaning: 'Both ends are 26.6° or more above the nose, or below it.',
    },
    clippedAway: {
      label: 'outside the window',
      meaning: 'It is in linesToShow, but the clipper finds no pixel of it in the window.',
    },
    bufferFull: {
      label: 'line buffer full',
      meaning: 'It is in linesToShow, but 48 lines have been drawn already.',
    },
    wiped: { label: 'wiped', meaning: 'It was drawn, and then its band of the view was cleared.' },
    notDrawnYet: {
      label: 'not drawn yet',
      meaning: 'A new game has put it in linesToShow, and draws nothing until its first frame.',
    },
  };
