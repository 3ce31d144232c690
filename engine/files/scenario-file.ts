// A scenario as a file. docs/formats.md describes it.

import * as v from 'valibot';
import type { World } from '../game/tables.ts';
import type { Scenario } from '../replay/scenario.ts';
import { InputError } from './input-error.ts';
import { parseJson } from './json.ts';
import { checkSteps } from './scenario-schema.ts';
import { CHECKSUM, fields, isRecord, mustBe, validate, wholeNumber } from './schemas.ts';
import { whichWorld } from './which-world.ts';

const VERSION = 1;

const HEADING = fields({
  version: v.optional(v.literal(VERSION, mustBe(`${VERSION}`))),
  summary: v.optional(v.string(mustBe('text'))),
  world: v.optional(CHECKSUM),
  seed: wholeNumber(1, 2 ** 32 - 1),
  steps: v.unknown(),
});

/**
 * Reads a scenario, or throws an InputError that names the place and the cause. One that names its world must name
 * one of those given, and one that does not is checked against the first.
 */
export function readScenario(file: Uint8Array | string, ...worlds: [World, ...World[]]): Scenario {
  const json = parseJson(file);
  refuseLaterVersion(json);
  const { version: _, steps, ...heading } = validate(HEADING, json, 'The scenario');
  return { ...heading, steps: checkSteps(whichWorld(worlds, heading.world), heading.seed, steps) };
}

/** This comes first, since anything else that looks wrong in a later version's file may be right. */
function refuseLaterVersion(json: unknown): void {
  const [, version] =
    Object.entries(isRecord(json) ? json : {}).find(([name]) => /^version$/i.test(name)) ?? [];
  if (typeof version !== 'number' || version <= VERSION) return;
  throw new InputError(
    `This scenario has version ${version}, and needs a newer Inside Aviator: this one reads version ${VERSION}.`,
  );
}

/** The text of a scenario file, a step to a line. */
export function writeScenario({ summary, world, seed, steps }: Scenario): string {
  const heading = JSON.stringify({ version: VERSION, summary, world, seed }).slice(0, -1);
  const lines = steps.map(({ frames, keys, passes, set }) => JSON.stringify({ frames, keys, passes, set }));
  return `${heading},"steps":[\n${lines.join(',\n')}\n]}\n`;
}
