// The package's public face, described in docs/library.md. Every name here is a promise, so there are few.
//
//   const timeline = new Timeline(ACORNSVILLE, { seed: 1, steps: [{ frames: 50, keys: ['throttleUp'] }] });
//   const picture = canopySvg(timeline.stateAt(49));

// Files
export { InputError } from './files/input-error.ts';
export { readScenario, writeScenario } from './files/scenario-file.ts';
export { type LoadedWorld, readWorld } from './files/world-file.ts';
export { writeWorld } from './files/world-json.ts';
export { writeDisc } from './files/write-disc.ts';
// Flying
export type { Game, GameEvent } from './game/game.ts';
export { KEYS, type Key } from './game/keys.ts';
export { type Ending, mainLoop } from './game/main-loop.ts';
export type { State } from './game/state.ts';
export type { World } from './game/tables.ts';
// Pictures
export { flatDashboard, type Panel } from './render/dashboard.ts';
export { canopyPng, canopySvg, screenPng, screenSvg } from './render/files.ts';
export { ourPanel } from './render/panel.ts';
export { applyChanges, type Changes, type FlatState, flatState } from './replay/flat-state.ts';
export { type MidAir, midAir } from './replay/mid-air.ts';
export { createGame, type PlayedFrame, replay, type Scenario, type Step } from './replay/scenario.ts';
export { Timeline } from './replay/timeline.ts';
// Looking inside
export type { Call, Write } from './trace/recorder.ts';
export { stateAfter, stateBefore, type Trace, traceFrame, writesOf } from './trace/trace.ts';
// Worlds
export { ACORNSVILLE } from './world/acornsville/index.ts';
export { worldChecksum } from './world/checksum.ts';
export { checkWorld, type Finding } from './world/rules/index.ts';
