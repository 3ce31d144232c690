// The article takes its figures from here, so that they are sent as one script.

export { FloatingPoint } from './FloatingPoint.tsx';
export { JoinTheDots } from './JoinTheDots.tsx';
export { Leash } from './Leash.tsx';
export { LowPass } from './LowPass.tsx';
export { PaneOfGlass } from './PaneOfGlass.tsx';
export { Sawtooth } from './Sawtooth.tsx';
export { ThroughTheHead } from './ThroughTheHead.tsx';
export { Wedge } from './Wedge.tsx';
