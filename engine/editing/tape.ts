// A tape is all that the probe reported in one frame inside the sandbox. Played to a watcher outside, it stands in for
// running the frame, so the recorder and every question work on edited code as they do on ours.

import type { Game } from '../game/index.ts';
import type { CallName } from '../replay/index.ts';
import { Depth, probe, type Watcher } from '../trace/index.ts';
import {
  badOutput,
  checkLeaf,
  isSafeToWalk,
  type Layout,
  parseOutput,
  valueAtPath,
  writeLeaf,
} from './frames.ts';
import type { Tag } from './tags.ts';

/** `line` is the probe's. Arguments and results are JSON, in which an object with a `$` stands for something else. */
export type TapeEvent =
  | readonly [type: 'enter', line: number, name: string, args: unknown[]]
  | readonly [type: 'exit', line: number, result: unknown]
  | readonly [type: 'wrote', line: number, leaf: number, value: unknown, index?: number];

export interface Tape {
  readonly events: readonly TapeEvent[];
  /** By the names that the events use. They come from our source, and never from the edited code. */
  readonly tags: ReadonlyMap<string, Tag>;
}

export const MOST_TAPE_CHARACTERS = 8_000_000;
const DEEPEST_CALL = 64;

type Encoded = { $?: string; path?: string[]; members?: unknown[] };

function isFit(value: unknown, paths: ReadonlySet<string>, depth = 0): boolean {
  if (typeof value === 'string') return value.length <= 200;
  if (typeof value !== 'object' || value === null) return true;
  const { $, path, members } = value as Encoded;
  if ($ === 'state') return Array.isArray(path) && paths.has(JSON.stringify(path));
  if (depth > 8 || ($ === 'set' && !Array.isArray(members)) || !isSafeToWalk(value)) return false;
  return Object.values(value).every((member) => isFit(member, paths, depth + 1));
}

/** Throws a FaultError unless the text is one call of the game's, with well-formed calls and writes inside it. */
export function readTape(json: string, { leaves }: Layout, tags: Tape['tags']): Tape {
  const events = parseOutput(json) as TapeEvent[];
  const prefixes = leaves.flatMap(({ path }) => path.map((_, depth) => path.slice(0, depth + 1)));
  const paths = new Set([[], ['world'], ...prefixes].map((path) => JSON.stringify(path)));
  let depth = 0;
  function isWellFormed(event: TapeEvent, order: number): boolean {
    if (!Array.isArray(event) || !Number.isInteger(event[1])) return false;
    if (event[0] === 'enter') {
      const isInPlace = (depth > 0 || order === 0) && ++depth <= DEEPEST_CALL;
      return isInPlace && tags.has(event[2]) && Array.isArray(event[3]) && isFit(event[3], paths);
    }
    if (event[0] === 'exit') return depth-- > 0 && isFit(event[2], paths);
    const [type, , leaf, value, index] = event;
    if (type !== 'wrote' || !Number.isInteger(leaf) || !leaves[leaf]) return false;
    checkLeaf(leaves[leaf], value);
    const { kind, length } = leaves[leaf];
    return kind === 'table'
      ? Number.isInteger(index) && Number(index) >= 0 && Number(index) < length
      : index === undefined;
  }
  if (events.length === 0 || !events.every(isWellFormed) || depth !== 0)
    throw badOutput('The calls that the edited code reported do not make sense.');
  return { events, tags };
}

function decode(value: unknown, game: Game): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((entry) => decode(entry, game));
  const { $, path = [], members } = value as Encoded;
  if ($ === 'state') return valueAtPath(game, path);
  if ($) return $ === 'set' ? new Set(members) : undefined;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, decode(member, game)]));
}

/** Makes the tape's writes to a game, and tells a watcher what the probe would have. */
export function playTape({ events, tags }: Tape, { leaves }: Layout, game: Game, watcher?: Watcher): void {
  const running: ({ name: CallName; args: unknown[] } | undefined)[] = [];
  for (const event of events) {
    probe.line = event[1];
    if (event[0] === 'enter') {
      const name = event[2] as CallName;
      const args =
        watcher && (watcher.only?.has(name) ?? true) ? (decode(event[3], game) as unknown[]) : undefined;
      const isWanted = watcher && args && watcher.depth >= (args[0] === game ? Depth.stateful : Depth.all);
      running.push(isWanted ? { name, args } : undefined);
      const { kind, part } = tags.get(name) as Tag;
      if (isWanted) watcher.enter?.(name, args, kind, part);
    } else if (event[0] === 'exit') {
      const call = running.pop();
      if (call) watcher?.exit?.(call.name, call.args, decode(event[2], game));
    } else {
      const [, , leaf, value, index] = event;
      const { path, kind } = leaves[leaf];
      writeLeaf(game, leaves[leaf], value, index);
      if (kind === 'number') watcher?.wrote?.(valueAtPath(game, path.slice(0, -1)) as object, path.at(-1));
      else watcher?.wrote?.(valueAtPath(game, path) as object, index);
    }
  }
}
