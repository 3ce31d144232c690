// The article takes its figures from here, so that they are sent as one script.

export { Ceiling } from './Ceiling.tsx';
export { EachFrame } from './EachFrame.tsx';
export { Fire } from './Fire.tsx';
export { FourObjects } from './FourObjects.tsx';
export { NoMargin } from './NoMargin.tsx';
export { Parallel } from './Parallel.tsx';
export { RollAway } from './RollAway.tsx';
export { Spawn } from './Spawn.tsx';
export { Velocity } from './Velocity.tsx';
