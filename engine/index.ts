// The package's public face, described in docs/library.md. Every name here is a promise, so there are few.
//
//   const timeline = new Timeline(ACORNSVILLE, { seed: 1, steps: [{ frames: 50, keys: ['throttleUp'] }] });
//   const picture = canopySvg(timeline.stateAt(49));

// Files
export {
  InputError,
  type LoadedWorld,
  readScenario,
  readWorld,
  writeDisc,
  writeScenario,
  writeWorld,
} from './files/index.ts';
// The game
export {
  type Ending,
  type Game,
  type GameEvent,
  KEYS,
  type Key,
  mainLoop,
  type State,
  type Stroke,
  type World,
} from './game/index.ts';
// What became of each line
export { type LineStroke, strokesAt, VERDICT_WORDS, type Verdict, verdictAt } from './questions/index.ts';
// Pictures
export {
  canopyPng,
  canopySvg,
  flatDashboard,
  ourPanel,
  type Panel,
  screenPng,
  screenSvg,
} from './render/index.ts';
// Flights
export {
  applyChanges,
  type Changes,
  createGame,
  type FlatState,
  flatState,
  forEachPixel,
  type MidAir,
  midAir,
  type PlayedFrame,
  replay,
  type Scenario,
  type Step,
  Timeline,
} from './replay/index.ts';
// Looking inside
export {
  type Call,
  stateAfter,
  stateBefore,
  type Trace,
  traceFrame,
  type Write,
  writesOf,
} from './trace/index.ts';
// Worlds
export {
  ACORNSVILLE,
  allLines,
  checkWorld,
  type Finding,
  lineEnds,
  lineName,
  objectOfPoint,
  objectPlaces,
  offsetFromAnchor,
  pointPosition,
  worldChecksum,
} from './world/index.ts';
