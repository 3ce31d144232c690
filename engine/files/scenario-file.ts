// A scenario as a file, which may also hold the reader's place in it. docs/formats.md describes it.

import * as v from 'valibot';
import type { World } from '../game/index.ts';
import type { Scenario } from '../replay/index.ts';
import { formatPosition, formatSubject, hasEdits, parsePosition, parseSubject } from '../replay/index.ts';
import { checkEdits } from './edits-schema.ts';
import { InputError, listSome } from './input-error.ts';
import { parseJson } from './json.ts';
import type { LabPlace } from './link-format.ts';
import { checkSteps, checkWhatIf } from './scenario-schema.ts';
import { CHECKSUM, fields, isRecord, mustBe, validate, wholeNumber } from './schemas.ts';
import { whichWorld } from './which-world.ts';
import { worldOfFlight } from './world-changes.ts';

/** A file has this version only if it has edits. */
const VERSION = 2;

export interface FlightFile extends LabPlace {
  readonly flight: Scenario;
}

/** Text in one of the notations that a link uses. */
function notation<T>(
  parse: (text: string) => T | undefined,
  expected: string,
): v.GenericSchema<unknown, T | undefined> {
  return v.pipe(
    v.custom((text) => parse(String(text)) !== undefined, mustBe(expected)),
    v.transform((text) => parse(String(text))),
  );
}

const HEADING = fields({
  version: v.optional(v.picklist([1, VERSION], mustBe(`1 or ${VERSION}`))),
  summary: v.optional(v.string(mustBe('text'))),
  world: v.optional(CHECKSUM),
  seed: wholeNumber(1, 2 ** 32 - 1),
  steps: v.unknown(),
  at: v.optional(notation(parsePosition, 'a moment, such as "40" or "40.1.FireGuns"')),
  pick: v.optional(notation(parseSubject, 'a selection, such as "line.137"')),
  whatIf: v.optional(v.unknown()),
  edits: v.optional(v.unknown()),
  made: v.optional(v.string(mustBe('text'))),
});

/**
 * Reads a scenario, or throws an InputError that names the place and the cause. One that names its world must name
 * one of those given, and one that does not is checked against the first. A flight with edits is refused, since
 * it would come out differently without them.
 */
export function readScenario(file: Uint8Array | string, ...worlds: [World, ...World[]]): Scenario {
  const { flight, edits } = readFlightFile(file, ...worlds);
  // The caller will fly it in one of these, so it is not enough that its world could be made from one.
  whichWorld(worlds, flight.world);
  if (!hasEdits(edits)) return flight;
  const names = listSome(Object.keys(edits), 5);
  throw new InputError(
    `This flight has edits to the game’s code (${names}), which only the lab will run. Open it there, or take out "edits" to fly the same inputs in the original game.`,
  );
}

/** As `readScenario`, but with the moment, selection, what-if and edits that the lab saved. */
export function readFlightFile(file: Uint8Array | string, ...worlds: [World, ...World[]]): FlightFile {
  const json = parseJson(file);
  refuseLaterVersion(json);
  const {
    version: _,
    steps,
    at,
    pick,
    whatIf,
    edits,
    made,
    ...heading
  } = validate(HEADING, json, 'The scenario');
  const world = worldOfFlight(worlds, heading.world, made);
  return {
    flight: { ...heading, steps: checkSteps(world, heading.seed, steps) },
    position: at,
    selection: pick,
    whatIf: whatIf === undefined ? undefined : checkWhatIf(world, whatIf),
    ...(made !== undefined && { made }),
    ...(edits !== undefined && { edits: checkEdits(edits) }),
  };
}

/** This comes first, since anything else that looks wrong in a later version's file may be right. */
function refuseLaterVersion(json: unknown): void {
  const [, version] =
    Object.entries(isRecord(json) ? json : {}).find(([name]) => /^version$/i.test(name)) ?? [];
  if (typeof version !== 'number' || version <= VERSION) return;
  throw new InputError(
    `This scenario has version ${version}, and needs a newer Inside Aviator: this one reads up to version ${VERSION}.`,
  );
}

/** The text of a scenario file, a step to a line. */
export function writeScenario(scenario: Scenario): string {
  return writeFlightFile({ flight: scenario });
}

export function writeFlightFile({ flight, position, selection, whatIf, edits, made }: FlightFile): string {
  const { summary, world, seed, steps } = flight;
  const at = position && formatPosition(position);
  const pick = selection && formatSubject(selection);
  const heading = JSON.stringify({
    version: 1,
    summary,
    world,
    made,
    at,
    pick,
    whatIf,
    ...(hasEdits(edits) && { version: VERSION, edits }),
    seed,
  }).slice(0, -1);
  const lines = steps.map(({ frames, keys, passes, set }) => JSON.stringify({ frames, keys, passes, set }));
  return `${heading},"steps":[\n${lines.join(',\n')}\n]}\n`;
}
