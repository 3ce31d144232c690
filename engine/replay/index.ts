// Flights: scenarios, the timeline, snapshots and the state under its flat names.

export type { CallName } from './call-names.ts';
export {
  type Cell,
  type CellValue,
  contentsOf,
  holderOf,
  isIndexed,
  isSameCell,
  keyOf,
  type List,
  readCell,
  type Table,
  writeCell,
} from './cells.ts';
export { EDIT_LIMITS, type Edits, type Fault, FaultError, hasEdits, oversize, TOO_SLOW } from './edits.ts';
export type { Engine } from './engine.ts';
export {
  ALL_FIELDS,
  DASHBOARD_FIELDS,
  FIELDS,
  type Field,
  fieldNamed,
  findField,
  isInRange,
  type Range,
  type Shape,
} from './fields.ts';
export {
  applyChanges,
  type Changes,
  type FlatEntry,
  type FlatState,
  type FlatValue,
  flatState,
  flattenStroke,
  flatValue,
} from './flat-state.ts';
export { type MidAir, midAir } from './mid-air.ts';
export { formatPosition, type Position, parsePosition } from './position.ts';
export { countFrames, createGame, type PlayedFrame, replay, type Scenario, type Step } from './scenario.ts';
export { copyGame, type Snapshot } from './snapshot.ts';
export { cachedByStretch, type Stretch, stretchAround } from './stretches.ts';
export { formatSubject, parseSubject, type Subject } from './subject.ts';
export { KEYFRAME_INTERVAL, POWER_ON, Timeline } from './timeline.ts';
export { upsetsDials } from './true-dials.ts';
export { forEachPixel, isLit, toFraction } from './unpacking.ts';
