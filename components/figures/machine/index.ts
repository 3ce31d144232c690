export { Budget } from './Budget.tsx';
export { Journey } from './Journey.tsx';
export { MemoryMap } from './MemoryMap.tsx';
export { Noticing } from './Noticing.tsx';
export { WholeScreen } from './WholeScreen.tsx';
