// The article takes its figures from here, so that they are sent as one script.

export { FourMatrices } from './FourMatrices.tsx';
export { MeltingSpitfire } from './MeltingSpitfire.tsx';
export { MissingQuarter } from './MissingQuarter.tsx';
export { NineNumbers } from './NineNumbers.tsx';
export { SineTable } from './SineTable.tsx';
export { TimesTable } from './TimesTable.tsx';
export { TurnThePlane } from './TurnThePlane.tsx';
export { TwoShadows } from './TwoShadows.tsx';
