// Finds what a reader has typed among the symbols: an address, the ID of a line, point or object, or part of a name.

import { formatCount, formatHex } from '../../components/kit/format.ts';
import { addressAnchor } from '../../components/kit/links/paths.ts';
import { sitePath } from '../../components/runtime/site-path.ts';
import { editDistance } from '../build/suggest.ts';
import { type Answer, type Entry, type Hit, ID_KINDS, type IdKind, type SearchIndex } from './entry.ts';

/** More than this would push the full text out of sight. */
const NAMES_SHOWN = 8;
const LONGEST_NAME = 40;

const ADDRESS = /^(?:&|\$|0x)\s*([\da-f]+)$/i;
/** Hexadecimal with no sign of it, as a debugger prints it. */
const BARE_ADDRESS = /^(?=.*\d)[\da-f]{4}$/i;
const ID = /^(?:(line|point|object)s?\s*(?:id)?\s*[#=:.-]?\s*)?(\d+)$/i;

export function isAddress(query: string): boolean {
  return ADDRESS.test(tidied(query));
}

/** Without the quotes, brackets and full stops that come with something pasted. */
function tidied(query: string): string {
  return query.replace(/^[\s`'"“‘(]+|[\s`'"”’().,;:?]+$/g, '').replace('&amp;', '&');
}

function withAddress(entry: Entry): Hit {
  return entry.address === undefined
    ? entry
    : { ...entry, kind: `${entry.kind} · ${formatHex(entry.address)}` };
}

/** Lower is better: what has a page here, and then what is in memory while the game runs. */
function standingOf({ outside, isStartUp }: Entry): number {
  return outside ? 2 : Number(Boolean(isStartUp));
}

function atAddress({ entries }: SearchIndex, address: number, hasDisc: boolean): Answer {
  if (address > 0xffff) return { hits: [], note: 'The BBC Micro’s addresses stop at &FFFF.' };
  const offsetIn = (entry: Entry): number => address - (entry.address ?? Infinity);
  const hits = entries
    .filter((entry) => offsetIn(entry) >= 0 && offsetIn(entry) < (entry.size ?? 1))
    .sort((a, b) => standingOf(a) - standingOf(b) || offsetIn(a) - offsetIn(b))
    .map((entry) => {
      const { kind } = withAddress(entry);
      return {
        ...entry,
        href: hasDisc && entry.isCode ? `${entry.href.split('#')[0]}#${addressAnchor(address)}` : entry.href,
        kind: offsetIn(entry) > 0 ? `${kind} + ${formatCount(offsetIn(entry), 'byte')}` : kind,
      };
    });
  return {
    hits,
    note:
      hits.length > 0 ? undefined : `No routine or variable of the game is known at ${formatHex(address)}.`,
  };
}

function withId({ counts }: SearchIndex, id: number, kind?: IdKind): Answer {
  const hits = (kind ? [kind] : ID_KINDS)
    .filter((each) => id < counts[each])
    .map((each) => ({
      name: `${each} ${id}`,
      kind: 'in the atlas',
      href: sitePath(`/atlas/#${each}=${id}`),
    }));
  const note =
    kind && hits.length === 0 ? `The ${kind}s are numbered from 0 to ${counts[kind] - 1}.` : undefined;
  return { hits, note };
}

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

/** Lower is better: the whole name, then pages before their pieces, then a match at the start, then short names. */
function rankOf(entry: Entry, wanted: string): number {
  const name = letters(entry.name);
  const standing = entry.outside ? 2 : Number(entry.href.includes('#') || entry.kind.startsWith('holds'));
  return (name === wanted ? 0 : 1000) + 200 * standing + (name.startsWith(wanted) ? 0 : 100) + name.length;
}

function named({ entries }: SearchIndex, query: string): Hit[] {
  // `xPoint[96]` and `game.firingStatus` are the variables themselves.
  const wanted = letters(query.replace(/^game\.|\[\w*\]$/g, ''));
  const ranked = entries
    .filter(({ name }) => wanted && letters(name).includes(wanted))
    .sort((a, b) => rankOf(a, wanted) - rankOf(b, wanted));
  // A variable and its bytes are one page.
  const distinct = ranked.filter(
    ({ href }, index) => ranked.findIndex((other) => other.href === href) === index,
  );
  return distinct.slice(0, NAMES_SHOWN).map(withAddress);
}

/** With `hasDisc`, an address in a routine leads to its very instruction. */
export function findSymbols(index: SearchIndex, typed: string, hasDisc = false): Answer {
  const query = tidied(typed);
  const [, hex] = ADDRESS.exec(query) ?? [];
  if (hex) return atAddress(index, Number.parseInt(hex, 16), hasDisc);
  const [, kind, id] = ID.exec(query) ?? [];
  if (kind) return withId(index, Number(id), kind.toLowerCase() as IdKind);
  return {
    hits: [
      ...(BARE_ADDRESS.test(query) ? atAddress(index, Number.parseInt(query, 16), hasDisc).hits : []),
      ...(id ? withId(index, Number(id)).hits : []),
      ...named(index, query),
    ],
  };
}

/** The names that a slip of the fingers might have been meant for. */
export function nearMisses({ entries }: SearchIndex, typed: string): Hit[] {
  const wanted = letters(typed);
  if (wanted.length > LONGEST_NAME) return [];
  return entries
    .map((entry) => ({ entry, distance: editDistance(wanted, letters(entry.name)) }))
    .filter(({ distance }) => distance <= wanted.length / 4)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 3)
    .map(({ entry }) => withAddress(entry));
}
