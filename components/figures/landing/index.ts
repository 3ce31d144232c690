// The article takes its figures from here, so that they are sent as one script.

export { Approach } from './Approach.tsx';
export { Arrival } from './Arrival.tsx';
export { Boxes } from './Boxes.tsx';
export { Bumps } from './Bumps.tsx';
export { Stick } from './Stick.tsx';
export { Stunt } from './Stunt.tsx';
export { Taxi } from './Taxi.tsx';
