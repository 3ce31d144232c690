// The article takes its figures from here, so that they are sent as one script.

export { Avenue } from './Avenue.tsx';
export { Chain } from './Chain.tsx';
export { FarAnchor } from './FarAnchor.tsx';
export { Places } from './Places.tsx';
export { Spire } from './Spire.tsx';
export { TownBytes } from './TownBytes.tsx';
export { TurnOnce } from './TurnOnce.tsx';
