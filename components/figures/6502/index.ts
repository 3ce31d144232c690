export { Adding } from './Adding.tsx';
export { Nibbles } from './Nibbles.tsx';
export { Plotting } from './Plotting.tsx';
export { Rewriting } from './Rewriting.tsx';
export { Scraps } from './Scraps.tsx';
export { Timer } from './Timer.tsx';
export { WideNumbers } from './WideNumbers.tsx';
