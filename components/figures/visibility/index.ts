// The article takes its figures from here, so that they are sent as one script.

export { Bill } from './Bill.tsx';
export { Flags } from './Flags.tsx';
export { Related } from './Related.tsx';
export { Sieve } from './Sieve.tsx';
export { TwoCubes } from './TwoCubes.tsx';
export { Wedge } from './Wedge.tsx';
export { Wheel } from './Wheel.tsx';
