export { Bite } from './Bite.tsx';
export { Chain } from './Chain.tsx';
export { Cockpit } from './Cockpit.tsx';
export { Diamond } from './Diamond.tsx';
export { Rota } from './Rota.tsx';
export { UpsideDown } from './UpsideDown.tsx';
export { WetPaint } from './WetPaint.tsx';
