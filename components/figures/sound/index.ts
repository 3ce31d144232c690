export { Chirp } from './Chirp.tsx';
export { Hiss } from './Hiss.tsx';
export { Ring } from './Ring.tsx';
export { Siren } from './Siren.tsx';
export { Splutter } from './Splutter.tsx';
export { ThreeChannels } from './ThreeChannels.tsx';
export { ThrottleAndSpeed } from './ThrottleAndSpeed.tsx';
