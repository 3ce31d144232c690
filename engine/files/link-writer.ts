// Every figure links to the lab, so this module stays small and needs no library.

import { KEYS } from '../game/index.ts';
import type { Changes, Scenario } from '../replay/index.ts';
import { formatPosition, formatSubject, hasEdits } from '../replay/index.ts';
import { crc32 } from '../world/index.ts';
import {
  ALPHABET,
  BITS_PER_CHARACTER,
  Code,
  ESCAPE,
  type LabLink,
  LINK_VERSION,
  type WhatIf,
} from './link-format.ts';

/** The fragment, with its `#`, to put after the lab's address. */
export function writeLabLink({ flight, world, made, position, selection, whatIf, edits }: LabLink): string {
  const pairs = {
    v: hasEdits(edits) ? LINK_VERSION : 1,
    ...(typeof flight === 'string' ? { flight } : { inputs: pack(scenarioBits(flight)) }),
    world,
    made,
    at: position && formatPosition(position),
    pick: selection && formatSubject(selection),
    if: whatIf && pack(whatIfBits(whatIf)),
    edits: hasEdits(edits) ? base64Url(JSON.stringify(edits)) : undefined,
  };
  const body = Object.entries(pairs)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${value}`)
    .join('&');
  // The sum comes last, so a link that is cut short anywhere has lost it.
  return `#${body}&sum=${linkSum(body)}`;
}

export function linkSum(body: string): string {
  return crc32(new TextEncoder().encode(body));
}

/** Only what differs from the step before is written, so pressing a key and holding it costs about ten bits. */
function scenarioBits({ seed, steps }: Scenario): string {
  let bits = count(seed);
  let held: readonly string[] = [];
  let lastPasses = 1;
  for (const { frames, keys = [], passes = 1, set } of steps) {
    if (set) bits += code(Code.set) + changes(set);
    if (frames === 0) continue;
    if (passes !== lastPasses) bits += code(Code.passes) + count(passes);
    for (const [index, key] of KEYS.entries()) {
      if (keys.includes(key) !== held.includes(key)) bits += code(index);
    }
    bits += `0${count(frames)}`;
    held = keys;
    lastPasses = passes;
  }
  return bits + code(Code.end);
}

function whatIfBits({ frame, passes = 0, set }: WhatIf): string {
  return count(frame + 1) + count(passes + 1) + (set ? `1${changes(set)}` : '0');
}

function code(value: number): string {
  return `1${value < ESCAPE ? binary(value, 4) : binary(ESCAPE, 4) + count(value - ESCAPE + 1)}`;
}

/** Elias's gamma code for a number from 1 up: its binary digits, after a 0 for each digit but the first. */
function count(value: number): string {
  return binary(value, 2 * value.toString(2).length - 1);
}

/** Legal changes are all ASCII as JSON, so seven bits hold a character. */
function changes(set: Changes): string {
  const json = JSON.stringify(set);
  return count(json.length) + json.replace(/./g, (character) => binary(character.charCodeAt(0), 7));
}

function base64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function binary(value: number, digits: number): string {
  return value.toString(2).padStart(digits, '0');
}

function pack(bits: string): string {
  return bits.replace(
    /.{1,6}/g,
    (digits) => ALPHABET[Number.parseInt(digits.padEnd(BITS_PER_CHARACTER, '0'), 2)],
  );
}
