// The article takes its figures from here, so that they are sent as one script.

export { Balance } from './Balance.tsx';
export { Loop } from './Loop.tsx';
export { Staircase } from './Staircase.tsx';
export { Stall } from './Stall.tsx';
export { TakeOff } from './TakeOff.tsx';
export { Touchdown } from './Touchdown.tsx';
export { WindTunnel } from './WindTunnel.tsx';
