// The article takes its figures from here, so that they are sent as one script.

export { FifteenParts } from './FifteenParts.tsx';
export { FrameBehind } from './FrameBehind.tsx';
export { Passes } from './Passes.tsx';
export { Rota } from './Rota.tsx';
export { SlowFrame } from './SlowFrame.tsx';
export { TheScrubber } from './TheScrubber.tsx';
export { WhereTimeGoes } from './WhereTimeGoes.tsx';
