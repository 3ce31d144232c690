// A 6502, and the reader's own copy of the game running on it.

export { assemble, type Program } from './assemble.ts';
export { compareFlights, explainOutcome, type GameCopy, type Outcome } from './compare.ts';
export { instructionAt, instructionText, type ListingLine, operandText } from './instructions.ts';
export { extentsOf, type Label, labelsAt, PIECES, VARIABLE_LABELS } from './labels.ts';
export { changeMachineState } from './memory-fields.ts';
export { locateCall, recordOriginalFrame } from './original-call.ts';
export { listRoutine, type NamedAddress, nameAddress, placeGameFile } from './original-listing.ts';
export { MachineError, Processor, RAM_SIZE } from './processor.ts';
export { runProgram } from './record-run.ts';
export { type Registers, StatusFlag } from './registers.ts';
export {
  addressAt,
  addressesWritten,
  memoryAt,
  momentAt,
  type Run,
  sliceRun,
  whenStackRises,
} from './run.ts';
export { whyNotRunnable } from './runnable.ts';
export { type Screens, screensOf } from './screens.ts';
