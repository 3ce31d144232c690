import type { World } from '../game/index.ts';
import type { Scenario } from '../replay/index.ts';
import { parsePosition, parseSubject } from '../replay/index.ts';
import { checkEdits } from './edits-schema.ts';
import { InputError } from './input-error.ts';
import { garbled, tooManyFrames, unpackEdits, unpackScenario, unpackWhatIf } from './link-bits.ts';
import { type LabLink, LINK_VERSION, MAX_LINK_FRAMES } from './link-format.ts';
import { linkSum } from './link-writer.ts';
import { checkSteps, checkWhatIf } from './scenario-schema.ts';
import { worldOfFlight } from './world-changes.ts';

/** As much as a browser will keep in an address. */
const MAX_LENGTH = 2 * 1024 * 1024;

/**
 * Reads a fragment, or a whole address, which must be for one of the worlds given. Returns undefined if there is no
 * flight in it, and throws an InputError if it is damaged. Whether a flight's name exists is for the caller to say.
 */
export function readLabLink(address: string, ...worlds: [World, ...World[]]): LabLink | undefined {
  const pairs = linkPairs(address);
  if (!pairs) return undefined;
  if (!/^[\da-f]{8}$/.test(pairs.world) || (pairs.flight === undefined) === (pairs.inputs === undefined))
    throw garbled();
  const position = pairs.at && parsed(parsePosition(pairs.at));
  if (position && position.frame > MAX_LINK_FRAMES) throw tooManyFrames();
  const world = worldOfFlight(worlds, pairs.world, pairs.made);
  return {
    flight: pairs.flight ?? readInputs(pairs.inputs, world),
    world: pairs.world,
    ...(pairs.made !== undefined && { made: pairs.made }),
    ...(position && { position }),
    ...(pairs.pick && { selection: parsed(parseSubject(pairs.pick)) }),
    ...(pairs.if && { whatIf: checkWhatIf(world, unpackWhatIf(pairs.if), MAX_LINK_FRAMES) }),
    ...(pairs.edits && { edits: checkEdits(unpackEdits(pairs.edits)) }),
  };
}

/** The checked pairs of a fragment or a whole address, unless it names only an anchor. */
export function linkPairs(address: string): Record<string, string> | undefined {
  if (address.length > MAX_LENGTH) throw new InputError('This link is too long. Send the flight as a file.');
  const fragment = tidy(address).replace(/^(?!v=)[^#]*#?/, '');
  // Anything else is an anchor in the page. A lone "v" is the very start of a link.
  if (fragment !== 'v' && !fragment.includes('=')) return undefined;
  return checkedPairs(fragment);
}

/** Undoes what mail, chat and web pages do to a link. No character that this removes can be part of one. */
function tidy(address: string): string {
  return address
    .replace(/%(?:25){0,3}([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[^!-~]|[>\\]/g, '')
    .replace(/&(?:amp;)+/g, '&');
}

/** The sum ends the link. Whatever follows it, such as a full stop or a bracket, belongs to the text around. */
function checkedPairs(fragment: string): Record<string, string> {
  const version = Number(/^v=(\d{1,3})&/.exec(fragment)?.[1]);
  if (version > LINK_VERSION) {
    throw new InputError(`This link has version ${version}, and needs a newer Inside Aviator.`);
  }
  const [, body, sum] = /^([\w.=&-]*?)&sum=([\da-f]{8})/.exec(fragment) ?? [];
  if (!(version >= 1) || sum === undefined || sum !== linkSum(body)) throw garbled();
  return Object.fromEntries(new URLSearchParams(body));
}

function parsed<T>(value: T | undefined): T {
  if (value === undefined) throw garbled();
  return value;
}

function readInputs(text: string, world: World): Scenario {
  const { seed, steps } = unpackScenario(text);
  return { seed, steps: checkSteps(world, seed, steps) };
}
