// Turns what a reader has typed, or the fragment of a link, into entries.

import type { World } from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import { ENTRY_KINDS, type Entry, type EntryKind } from '../kit/links/atlas.tsx';
import { allEntries, countOf, exists, nameOf } from './entries.ts';

export interface Finding {
  readonly entries: readonly Entry[];
  /** Why there are none. */
  readonly problem?: string;
}

const NUMBERED = /^(?:(line|point|object)s?(?:-|\W*?))?(-?\d+)\W*$/;

function numbered(world: World, digits: string, kind?: EntryKind): Finding {
  const entries = (kind ? [kind] : ENTRY_KINDS)
    .map((each) => ({ kind: each, id: Number(digits) }))
    .filter((entry) => exists(world, entry));
  if (entries.length > 0) return { entries };
  const problem = kind
    ? `There is no such ${kind}: they are numbered from 0 to ${countOf(world, kind) - 1}.`
    : `Nothing has that number. The points go highest, from 0 to ${countOf(world, 'point') - 1}.`;
  return { entries, problem };
}

function plain(text: string): string {
  return text.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

/** The first entry to bear each name. An object stands for its whole feature, so objects come first. */
const directoryOf = memo((world: World) =>
  (['object', 'line', 'point'] as const)
    .flatMap((kind) => allEntries(world, kind))
    .map((entry): [string, Entry] => [plain(nameOf(world, entry)), entry])
    .filter(([name], index, all) => all.findIndex(([other]) => other === name) === index),
);

/** Takes "line 137", a bare number, or part of a name. */
export function findEntries(world: World, query: string): Finding {
  const wanted = plain(query).replace(/^#|^the /, '');
  if (!wanted) return { entries: [] };
  const [, kind, digits] = NUMBERED.exec(wanted) ?? [];
  if (digits) return numbered(world, digits, kind as EntryKind | undefined);
  const named = (text: string): Entry[] =>
    directoryOf(world).flatMap(([name, entry]) => (name.includes(text) ? [entry] : []));
  const entries = [wanted, wanted.replace(/(?<=.)s$/, '')].map(named).find(({ length }) => length > 0) ?? [];
  return entries.length > 0
    ? { entries }
    : { entries, problem: 'Nothing has that name. Try “bridge” or “point 96”.' };
}

/** Takes `#line=137`, and puts up with the capitals, escapes and full stops that a link picks up on its travels. */
export function readEntryFragment(world: World, hash: string): Finding {
  if (hash.length <= 1) return { entries: [] };
  const [, kind, digits] =
    /[#&](line|point|object)(?:=|%3d)(-?\d+)(?:&|(?:\W|%..)*$)/.exec(hash.toLowerCase()) ?? [];
  if (digits) return numbered(world, digits, kind as EntryKind);
  return {
    entries: [],
    problem: 'That link names nothing in the atlas. It should end like #line=137, #point=95 or #object=12.',
  };
}
