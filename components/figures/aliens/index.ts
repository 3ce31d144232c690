// The article takes its figures from here, so that they are sent as one script.

export { Blast } from './Blast.tsx';
export { Clock } from './Clock.tsx';
export { Growth } from './Growth.tsx';
export { HitTest } from './HitTest.tsx';
export { Kill } from './Kill.tsx';
export { Leap } from './Leap.tsx';
export { Overkill } from './Overkill.tsx';
export { Shudder } from './Shudder.tsx';
