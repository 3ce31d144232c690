// The article takes its figures from here, so that they are sent as one script. Apart, they compress less well.

export { AllLines } from './AllLines.tsx';
export { PickALine } from './PickALine.tsx';
export { TheCube } from './TheCube.tsx';
export { TheTrails } from './TheTrails.tsx';
export { TheWait } from './TheWait.tsx';
export { TwoEnds } from './TwoEnds.tsx';
export { TwoLists } from './TwoLists.tsx';
export { WholeFlight } from './WholeFlight.tsx';
