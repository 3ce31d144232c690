// The article takes its figures from here, so that they are sent as one script.

export { AllPoints } from './AllPoints.tsx';
export { Dots } from './Dots.tsx';
export { Inspector } from './Inspector.tsx';
export { LifeOfAnchor } from './LifeOfAnchor.tsx';
export { LifeOfBullet } from './LifeOfBullet.tsx';
export { LifeOfCorner } from './LifeOfCorner.tsx';
export { Radar } from './Radar.tsx';
export { Savings } from './Savings.tsx';
export { SixTables } from './SixTables.tsx';
export { StatusBits } from './StatusBits.tsx';
export { ThreeAxes } from './ThreeAxes.tsx';
export { TwoBytes } from './TwoBytes.tsx';
