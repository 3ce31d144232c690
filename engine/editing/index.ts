// Edits to the game: checking them, and running the result.

export { type Difference, firstDifference, sideBySide } from './difference.ts';
export { EditedTimeline, type Progress, Withheld } from './edited-timeline.ts';
export type { Editable } from './modules.ts';
export { Player } from './player.ts';
export { loadInterpreter } from './realm.ts';
export { explainSameness, type Sameness } from './sameness.ts';
export { type Ask, type Home, Sandbox } from './sandbox.ts';
export type { Patch } from './sources.ts';
