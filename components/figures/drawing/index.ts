// The article takes its figures from here, so that they are sent as one script.

export { BroadEraser } from './BroadEraser.tsx';
export { Diagonal } from './Diagonal.tsx';
export { FullBuffer } from './FullBuffer.tsx';
export { HiddenJoin } from './HiddenJoin.tsx';
export { IntoTown } from './IntoTown.tsx';
export { SlowMotion } from './SlowMotion.tsx';
export { Staircase } from './Staircase.tsx';
export { TwoPictures } from './TwoPictures.tsx';
