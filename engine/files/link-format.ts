// A link to the lab keeps a flight's inputs in its fragment, never its state:
//
//   #v=1&flight=fire-and-roll&world=566666df&at=40.1.FireGuns&pick=point.96&sum=…
//   #v=1&inputs=AAAAAYnE…&world=566666df&if=…&sum=…
//
// `inputs` and `if` are strings of bits, six to a character. docs/formats.md gives their grammar.

import type { Changes, Edits, Position, Scenario, Subject } from '../replay/index.ts';

/** A link has this version only if it has edits, which a reader of version 1 would pass over in silence. */
export const LINK_VERSION = 2;
export const MAX_LINK_FRAMES = 100_000;
/** The longest address that can be relied on to survive being sent. A longer flight is better shared as a file. */
export const MAX_SHARED_LENGTH = 8000;

/** A change made to a flight just before `frame`, to be compared with the flight as it was. */
export interface WhatIf {
  readonly frame: number;
  readonly set?: Changes;
  readonly passes?: number;
}

/** Where the reader is in a flight, and what they are asking of it. */
export interface LabPlace {
  readonly position?: Position;
  readonly selection?: Subject;
  readonly whatIf?: WhatIf;
  /** Code from a stranger. Run it only in the sandbox. */
  readonly edits?: Edits;
  /** For a world from the workshop, the changes that make it: see world-changes.ts. */
  readonly made?: string;
}

export interface LabLink extends LabPlace {
  /** The name of one of the site's scenarios, or a scenario's seed and steps. */
  readonly flight: string | Scenario;
  /** The checksum of the world that it was flown in. */
  readonly world: string;
}

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const BITS_PER_CHARACTER = 6;

/** Codes 0 to 15 press or release the key at that place in KEYS. These are the rest. */
export const Code = { passes: 16, set: 17, end: 18 } as const;

/** Codes below this take four bits. The rare ones start with it, and go on with a count. */
export const ESCAPE = 15;
