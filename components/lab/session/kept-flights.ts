// Flights kept in the browser. Each has a key of its own, so that two tabs never write over each other's.

import * as v from 'valibot';
import { changesSchema } from '../../../engine/files/changes-schema.ts';
import type { LabLink } from '../../../engine/files/link-format.ts';
import { readScenario } from '../../../engine/files/scenario-file.ts';
import { MAX_SCENARIO_FRAMES, PASSES } from '../../../engine/files/scenario-schema.ts';
import { CHECKSUM, validate, wholeNumber } from '../../../engine/files/schemas.ts';
import { whichWorld } from '../../../engine/files/which-world.ts';
import type { World } from '../../../engine/game/tables.ts';
import { formatPosition, parsePosition } from '../../../engine/replay/position.ts';
import { formatSubject, parseSubject } from '../../../engine/replay/subject.ts';
import { FLIGHT_KEY_PREFIX, retrieve, store, withStorage } from '../../runtime/storage.ts';

/** A flight that the lab can go back to. */
export interface Bookmark {
  /** Its name in storage. Only a flight that exists nowhere else has one. */
  readonly id?: string;
  readonly world: string;
  /** Throws an InputError if it is damaged, or if its world is not among these. */
  read(worlds: [World, ...World[]]): LabLink;
}

const VERSION = 1;
/** For each world, so that flying in one never pushes out the flights of another. */
const FLIGHTS_KEPT = 12;

const STORED = v.object({
  version: v.literal(VERSION),
  savedAt: v.number(),
  world: CHECKSUM,
  scenario: v.looseObject({}),
  at: v.string(),
  pick: v.optional(v.string()),
  whatIf: v.optional(v.unknown()),
});
type Stored = v.InferOutput<typeof STORED>;

function readStored({ world: checksum, scenario, at, pick = '', whatIf }: Stored, worlds: World[]): LabLink {
  const world = whichWorld(worlds, checksum);
  const change = v.object({
    frame: wholeNumber(0, MAX_SCENARIO_FRAMES),
    passes: v.optional(PASSES),
    set: v.optional(changesSchema(world)),
  });
  return {
    flight: readScenario(JSON.stringify(scenario), world),
    world: checksum,
    position: parsePosition(at),
    selection: parseSubject(pick),
    whatIf: validate(v.optional(change), whatIf, 'The change'),
  };
}

/** The flights in storage, oldest first. Any of another version are left alone. */
export function keptFlights(): Bookmark[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(FLIGHT_KEY_PREFIX))
    .flatMap((key) => {
      const { success, output } = v.safeParse(STORED, retrieve(key));
      return success ? [{ id: key.slice(FLIGHT_KEY_PREFIX.length), stored: output }] : [];
    })
    .sort((a, b) => a.stored.savedAt - b.stored.savedAt)
    .map(({ id, stored }) => ({ id, world: stored.world, read: (worlds) => readStored(stored, worlds) }));
}

export function newFlightId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Says whether the flight was kept. */
export function keepFlight(id: string, { flight, world, position, selection, whatIf }: LabLink): boolean {
  const key = FLIGHT_KEY_PREFIX + id;
  const isNew = withStorage((storage) => storage.getItem(key)) === null;
  const isKept = store(key, {
    version: VERSION,
    savedAt: Date.now(),
    world,
    scenario: flight,
    at: formatPosition(position ?? { frame: 0 }),
    pick: selection && formatSubject(selection),
    whatIf,
  });
  if (isKept && isNew) dropOldest(world);
  return isKept;
}

function dropOldest(world: string): void {
  const flights = keptFlights().filter((flight) => flight.world === world);
  for (const { id } of flights.slice(0, -FLIGHTS_KEPT))
    withStorage((storage) => storage.removeItem(FLIGHT_KEY_PREFIX + id));
}
