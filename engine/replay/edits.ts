// Edits are plain data. Links, files and storage hold them, so this module stays small and imports nothing.

/**
 * New TypeScript for some of the game's functions, constants and tables, by name. Each text stands in place of the
 * declaration, and must declare the same name. It can declare helpers of its own, and use any of the game's names.
 */
export type Edits = Readonly<Record<string, string>>;

export function hasEdits(edits: Edits | undefined): edits is Edits {
  return Object.keys(edits ?? {}).length > 0;
}

export const EDIT_LIMITS = {
  declarations: 64,
  /** In one edit, and in all of them together. */
  characters: 20_000,
  charactersInAll: 100_000,
  /** An edited flight keeps every frame that it has played. */
  frames: 10_000,
  keptMegabytes: 256,
  /** For the interpreter and all that the code makes. */
  megabytes: 64,
  /** For any one thing that the sandbox is asked to do. */
  seconds: 2,
} as const;

/** Why edited code could not run, or stopped. Its message may come from that code, so show it only as text. */
export interface Fault {
  readonly kind: 'edit' | 'error' | 'time' | 'memory' | 'recursion' | 'output' | 'fetch';
  readonly message: string;
  /** The edit that is to blame, and the line of its text, from 1. */
  readonly name?: string;
  readonly line?: number;
  /** If no edit was running, the part of the game's own code that failed. */
  readonly within?: string;
  /** The frame that could not be played. */
  readonly frame?: number;
}

export class FaultError extends Error {
  override readonly name = 'FaultError';
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.name ? `${fault.name}, line ${fault.line ?? 1}: ${fault.message}` : fault.message);
    this.fault = fault;
  }
}

export const TOO_SLOW: Fault = {
  kind: 'time',
  message: 'The code ran for too long, and was stopped. Is there a loop that never ends?',
};

/** The limit on size, if any, that some edits go past. */
export function oversize(edits: Edits): Fault | undefined {
  const { declarations, characters, charactersInAll } = EDIT_LIMITS;
  const past = (limit: number, what: string, name?: string): Fault => ({
    kind: 'edit',
    message: `This goes past the limit of ${limit.toLocaleString('en')} ${what}.`,
    name,
  });
  const names = Object.keys(edits);
  const long = names.find((name) => edits[name].length > characters);
  if (names.length > declarations) return past(declarations, 'edits');
  if (long) return past(characters, 'characters in an edit', long);
  if (Object.values(edits).join('').length > charactersInAll)
    return past(charactersInAll, 'characters in all edits');
  return undefined;
}
