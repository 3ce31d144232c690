// Unpacks the `inputs`, `if` and `edits` of a link. What comes out has the right shape, but its values are not yet checked.

import { KEYS } from '../game/index.ts';
import { InputError } from './input-error.ts';
import { ALPHABET, BITS_PER_CHARACTER, Code, ESCAPE, MAX_LINK_FRAMES } from './link-format.ts';

export function garbled(): InputError {
  return new InputError(
    'This link has been cut short or garbled. Ask for it again, and copy the whole of it.',
  );
}

export function tooManyFrames(): InputError {
  return new InputError(
    'This link goes past the limit of 100,000 frames. A longer flight must be sent as a file.',
  );
}

export function unpackScenario(text: string): { seed: number; steps: unknown } {
  const bits = new BitReader(text);
  const seed = bits.count();
  const steps: object[] = [];
  const held = KEYS.map(() => false);
  let passes = 1;
  let pending: { set: unknown } | undefined;
  let framesSoFar = 0;

  for (;;) {
    if (bits.number(1) === 0) {
      const frames = bits.count();
      framesSoFar += frames;
      if (framesSoFar > MAX_LINK_FRAMES) throw tooManyFrames();
      const keys = KEYS.filter((_, index) => held[index]);
      steps.push({ frames, ...(keys.length > 0 && { keys }), ...(passes !== 1 && { passes }), ...pending });
      pending = undefined;
      continue;
    }
    const code = bits.code();
    if (code > Code.end) throw garbled();
    if (code < KEYS.length) held[code] = !held[code];
    else if (code === Code.passes) passes = bits.count();
    else {
      // Changes that no frames have followed were a step of their own.
      if (pending) steps.push({ frames: 0, ...pending });
      if (code === Code.end) return { seed, steps };
      pending = { set: bits.json() };
    }
  }
}

export function unpackWhatIf(text: string): unknown {
  const bits = new BitReader(text);
  const frame = bits.count() - 1;
  const passes = bits.count() - 1;
  if (frame > MAX_LINK_FRAMES) throw tooManyFrames();
  return { frame, ...(passes > 0 && { passes }), ...(bits.number(1) === 1 && { set: bits.json() }) };
}

export function unpackEdits(text: string): unknown {
  try {
    const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/'))
      .split('')
      .map((byte) => byte.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(new Uint8Array(bytes)));
  } catch {
    throw garbled();
  }
}

class BitReader {
  private readonly text: string;
  private bitsRead = 0;

  constructor(text: string) {
    this.text = text;
  }

  number(digits: number): number {
    let value = 0;
    for (let digit = 0; digit < digits; digit++) value = 2 * value + this.bit();
    return value;
  }

  count(): number {
    let zeros = 0;
    while (this.bit() === 0) zeros++;
    if (zeros >= 32) throw garbled();
    return 2 ** zeros + this.number(zeros);
  }

  code(): number {
    const code = this.number(4);
    return code < ESCAPE ? code : ESCAPE + this.count() - 1;
  }

  json(): unknown {
    let json = '';
    for (let left = this.count(); left > 0; left--) json += String.fromCharCode(this.number(7));
    try {
      return JSON.parse(json);
    } catch {
      throw garbled();
    }
  }

  private bit(): number {
    const character = this.text[Math.floor(this.bitsRead / BITS_PER_CHARACTER)];
    const value = character === undefined ? -1 : ALPHABET.indexOf(character);
    if (value < 0) throw garbled();
    return (value >> (BITS_PER_CHARACTER - 1 - (this.bitsRead++ % BITS_PER_CHARACTER))) & 1;
  }
}
