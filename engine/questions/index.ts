// Questions about a flight: why a line is hidden, who wrote a cell, which space a point is in.

export type { Comparison } from './comparisons.ts';
export { explainLine } from './explain.ts';
export { findCall, framesCalling } from './find.ts';
export { instrumentAt, readingOf } from './instrument.ts';
export { INSTRUMENTS, type Instrument, type InstrumentName } from './instruments.ts';
export { Judge } from './judge.ts';
export { cellNumber, cellsOfPoint, cellsWritten, type LastWrite, lastWrite } from './last-write.ts';
export { overwrites } from './overwrites.ts';
export { type DrawnStroke, type LineStroke, linesAtPixel, strokesAt, strokesDrawnBy } from './pixels.ts';
export { SPACE_WORDS, type Space, spaceOfWrite, spacesAt } from './spaces.ts';
export { isListed, type Stage, stageOf, VERDICTS, type Verdict } from './verdict-names.ts';
export { VERDICT_WORDS } from './verdict-words.ts';
export {
  type Absence,
  absenceOf,
  type DatedVerdict,
  findVerdict,
  verdictAt,
  verdictCodesAt,
  verdictsAt,
} from './verdicts.ts';
