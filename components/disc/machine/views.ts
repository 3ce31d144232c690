// All that needs the 6502, so that it can be fetched in one go.

export { Comparison } from './Comparison.tsx';
export { Disassembly } from './Disassembly.tsx';
export { OriginalCall } from './OriginalCall.tsx';
