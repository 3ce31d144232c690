// Looking inside a frame: every call and every write.

export { disassemblyPage, disassemblyPageOfVariable } from './disassembly-pages.ts';
export {
  CYCLES_PER_SECOND,
  DRAWING_CYCLES,
  type Measurement,
  PART_ADDRESSES,
  PART_CYCLES,
  ROUTINE_MEASUREMENTS,
  type RoutineName,
  variableAddress,
} from './measurements.ts';
export { attachedWatcher, type CallKind, Depth, probe, type Watcher, watch } from './probe.ts';
export { type Call, type Recording, recordCalls, type Write } from './recorder.ts';
export { spy } from './spy.ts';
export {
  callAt,
  callsNamed,
  callsWithin,
  cellBefore,
  partOf,
  positionOf,
  routineOf,
  stackOf,
  stateAfter,
  stateAfterWrites,
  stateBefore,
  type Trace,
  traceFrame,
  writesOf,
  writesTo,
} from './trace.ts';
export { findWrites } from './write-finder.ts';
