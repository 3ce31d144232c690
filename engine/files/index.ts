// Files and links: scenarios, worlds, discs and the lab's links.

export { changesSchema } from './changes-schema.ts';
export { GAME_FILE_LENGTH, hasOriginalCode, ORIGINAL_WORLD_CHECKSUM } from './game-file.ts';
export { checkFileSize, InputError, MAX_FILE_BYTES, printable } from './input-error.ts';
export { isScenarioFile } from './json.ts';
export {
  type LabLink,
  type LabPlace,
  MAX_LINK_FRAMES,
  MAX_SHARED_LENGTH,
  type WhatIf,
} from './link-format.ts';
export { readLabLink } from './link-reader.ts';
export { writeLabLink } from './link-writer.ts';
export {
  type FlightFile,
  readFlightFile,
  readScenario,
  writeFlightFile,
  writeScenario,
} from './scenario-file.ts';
export { checkSteps, MAX_SCENARIO_FRAMES, PASSES } from './scenario-schema.ts';
export { CHECKSUM, validate } from './schemas.ts';
export type { NamedFile } from './unpack.ts';
export { MissingWorldError, whichWorld } from './which-world.ts';
export { readWorkshopLink, writeWorkshopLink } from './workshop-link.ts';
export {
  baseChecksumOf,
  baseOf,
  type MadeWorld,
  madeOf,
  readChanges,
  worldOfFlight,
  writeChanges,
} from './world-changes.ts';
export { type LoadedWorld, readWorld, readWorldAmong } from './world-file.ts';
export { writeWorld } from './world-json.ts';
export { checkFitForDisc, type WrittenDisc, writeDisc } from './write-disc.ts';
