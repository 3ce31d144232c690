// The reader's own flights, on their shelf. docs/formats.md describes an entry.

import * as v from 'valibot';
import type { LabLink, WhatIf } from '../../../engine/files/index.ts';
import {
  CHECKSUM,
  type FlightFile,
  InputError,
  madeOf,
  readFlightFile,
  writeFlightFile,
} from '../../../engine/files/index.ts';
import type { World } from '../../../engine/game/index.ts';
import { picturePath, viewPicture } from '../../../engine/render/index.ts';
import type { Changes, Edits, Scenario, Timeline } from '../../../engine/replay/index.ts';
import { formatPosition, formatSubject, parsePosition, parseSubject } from '../../../engine/replay/index.ts';
import { worldChecksum } from '../../../engine/world/index.ts';
import { type Kept, Shelf } from '../../runtime/shelf.ts';
import { inputsOf, type Session } from './session.ts';

export const flightShelf = new Shelf('flight');

/** What makes a flight the reader's own. It stays with the flight through undo and redo. */
export interface Ownership {
  /** What a new entry is to be called, and to sit under. */
  readonly label?: { readonly name: string; readonly parent?: string };
  /** The version that this page opened or last kept, and the work that is in it. */
  kept?: Kept;
  work?: string;
}

/** Enough to list a flight and to save it. The rest can be checked only against its world. */
const STORED = v.object({
  world: CHECKSUM,
  made: v.optional(v.string()),
  scenario: v.looseObject({ steps: v.array(v.looseObject({ frames: v.number() })) }),
  at: v.fallback(v.string(), ''),
  pick: v.fallback(v.string(), ''),
  whatIf: v.optional(v.unknown()),
  edits: v.optional(v.unknown()),
});

/** An entry as the file that it would be saved as, unless it is damaged. */
export function fileOf({ entry }: Kept): FlightFile | undefined {
  const { success, output } = v.safeParse(STORED, entry);
  if (!success) return undefined;
  return {
    flight: { ...(output.scenario as unknown as Scenario), world: output.world },
    made: output.made,
    position: parsePosition(output.at),
    selection: parseSubject(output.pick),
    whatIf: output.whatIf as WhatIf | undefined,
    edits: output.edits as Edits | undefined,
  };
}

/** Throws an InputError if the entry is damaged, or if its world is not among these. */
export function readKept(kept: Kept, worlds: [World, ...World[]]): LabLink {
  const file = fileOf(kept);
  if (!file) throw new InputError('This flight is damaged.');
  return { ...readFlightFile(writeFlightFile(file), ...worlds), world: file.flight.world as string };
}

/** All that the reader made, as against where they are looking. */
function workIn({ flight, whatIf, edits }: FlightFile): string {
  // Reading a flight puts the names in its changes into another order.
  const sorted = (set: Changes | Edits | undefined): unknown =>
    Object.entries(set ?? {}).sort(([a], [b]) => a.localeCompare(b));
  const steps = flight.steps.map(({ frames, keys, passes, set }) => [frames, keys, passes, sorted(set)]);
  return JSON.stringify([
    flight.world,
    flight.seed,
    steps,
    whatIf?.frame,
    whatIf?.passes,
    sorted(whatIf?.set),
    sorted(edits),
  ]);
}

export function sessionFile(current: Session): FlightFile {
  const { timeline, position, selection, whatIf, edits } = current;
  const flight = { ...inputsOf(current), world: worldChecksum(timeline.world) };
  return { flight, made: madeOf(timeline.world), position, selection, whatIf, edits };
}

export function ownershipOf(kept: Kept): Ownership {
  const file = fileOf(kept);
  return { kept, work: file && workIn(file) };
}

/** So that opening a file again does not keep it twice. */
export function ownershipOfFile(opened: Session, name: string): Ownership {
  const work = workIn(sessionFile(opened));
  return flightShelf.all.value.map(ownershipOf).find((own) => own.work === work) ?? { label: { name } };
}

export function thumbnailOf(timeline: Timeline, frame: number): string {
  return picturePath(viewPicture(timeline.stateAt(frame)));
}

/** Puts a flight on the shelf, if it is the reader's own. Merely looking about in one never writes its steps. */
export function keepFlight(current: Session): void {
  const { own, timeline, position, selection, whatIf, edits } = current;
  if (!own) return;
  const file = sessionFile(current);
  const work = workIn(file);
  const place = {
    at: formatPosition(position),
    pick: selection && formatSubject(selection),
    picture: thumbnailOf(timeline, position.frame),
  };
  if (own.kept && own.work === work) {
    flightShelf.annotate(own.kept, place);
    return;
  }
  const contents = {
    world: file.flight.world,
    made: file.made,
    scenario: inputsOf(current),
    whatIf,
    edits,
    ...place,
  };
  own.kept = flightShelf.keep({ ...(!own.kept && own.label), ...contents }, own.kept);
  own.work = work;
}
