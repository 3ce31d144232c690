// The proof: the original and our engine fly one scenario, and every field is compared after every frame.

import type { Game, World } from '../game/index.ts';
import {
  type FlatEntry,
  type FlatState,
  type FlatValue,
  flatState,
  replay,
  type Scenario,
} from '../replay/index.ts';
import { changeMachineState, entriesOf, readMachineState } from './memory-fields.ts';
import { MachineError } from './processor.ts';
import { Runner } from './runner.ts';

/** The reader's own game. */
export interface GameCopy {
  readonly gameFile: Uint8Array;
  /** The dashboard's picture. */
  readonly panel?: Uint8Array;
}

export interface Difference {
  readonly field: string;
  /** The first entry that differs, in a table or list. One of the two may have none there. */
  readonly index?: number;
  readonly original?: FlatEntry;
  readonly ours?: FlatEntry;
}

export interface Outcome {
  /** How many frames were alike in every field, which is also the number of the first that was not. */
  readonly matched: number;
  /** One for each field that differs in that frame. */
  readonly differences: readonly Difference[];
  /** True if the original had by then damaged its multiplication table. */
  readonly isTableDamaged?: boolean;
  /** Why the original could not go on, if it could not. */
  readonly stopped?: string;
}

/** Both programs at the end of a frame. They are live, so read them before asking for the next. */
export interface SideBySide {
  readonly frame: number;
  readonly original: Runner;
  readonly ours: Game;
}

/** Yields before each frame, with its changes made, a function that runs it. */
export function* framesOnRunner(
  runner: Runner,
  { steps }: Scenario,
): Generator<(watch?: () => void) => void> {
  for (const { frames, keys = [], passes = 1, set } of steps) {
    if (set) changeMachineState(runner, set);
    for (let count = 0; count < frames; count++) yield (watch) => runner.runFrame(keys, passes, watch);
  }
}

function isSameEntry(a?: FlatEntry, b?: FlatEntry): boolean {
  return a === b || (typeof a === 'object' && String(a) === String(b));
}

function differenceIn(field: string, original: FlatValue, ours: FlatValue): Difference | undefined {
  if (original === ours) return undefined;
  if (typeof original === 'number' || typeof ours === 'number')
    return { field, original: original as number, ours: ours as number };
  const [theirs, mine] = [entriesOf(original), entriesOf(ours)];
  for (let index = 0; index < Math.max(theirs.length, mine.length); index++)
    if (!isSameEntry(theirs[index], mine[index]))
      return { field, index, original: theirs[index], ours: mine[index] };
  return undefined;
}

export function differencesBetween(original: FlatState, ours: FlatState): Difference[] {
  return Object.keys(ours).flatMap((field) => differenceIn(field, original[field], ours[field]) ?? []);
}

/** Yields each frame once it has been run, and stops at the first that differs. */
export function* compareFlights(
  { gameFile, panel }: GameCopy,
  world: World,
  scenario: Scenario,
): Generator<SideBySide, Outcome> {
  let matched = 0;
  try {
    const original = new Runner(gameFile, world, scenario.seed, panel);
    original.startGame();
    const originalFrames = framesOnRunner(original, scenario);
    for (const { frame, game: ours } of replay(world, scenario)) {
      originalFrames.next().value();
      yield { frame, original, ours };
      const state = readMachineState(original);
      const differences = differencesBetween(state, flatState(ours));
      if (differences.length > 0) {
        const isTableDamaged =
          ours.damagedNibbles.length > 0 && !differences.some(({ field }) => field === 'damagedNibbles');
        return { matched, differences, isTableDamaged };
      }
      matched++;
    }
    return { matched, differences: [] };
  } catch (error) {
    if (!(error instanceof MachineError)) throw error;
    return { matched, differences: [], stopped: error.message };
  }
}

const DAMAGED_TABLE =
  'This is the one known difference. A hit on an empty alien slot makes the original overwrite an entry of its multiplication table, and from then on some of its products are wrong. Our engine notes the damage, in damagedNibbles, but goes on multiplying correctly.';

/** What went wrong, a sentence or two at a time. Nothing, if every frame matched. */
export function explainOutcome({ matched, differences, isTableDamaged, stopped }: Outcome): string[] {
  if (stopped) return [`Frame ${matched} could not be run. ${stopped}`];
  if (differences.length === 0) return [];
  const [{ field, index, original, ours }, ...others] = differences;
  const cell = index === undefined ? field : `${field}[${index}]`;
  const words = (entry?: FlatEntry): string => JSON.stringify(entry) ?? 'no entry';
  return [
    `Frame ${matched} differs in ${cell}: the original has ${words(original)}, and our engine has ${words(ours)}.`,
    ...(others.length > 0 ? [`It also differs in ${others.map((other) => other.field).join(', ')}.`] : []),
    ...(isTableDamaged ? [DAMAGED_TABLE] : []),
  ];
}
