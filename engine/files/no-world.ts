// Says why a file gave no world, choosing the cause that is most use to its owner.

import { describeDisc } from './disc-listing.ts';
import { InputError, listSome, printable } from './input-error.ts';
import { looksLikeJson } from './json.ts';
import { otherFormatOf } from './other-formats.ts';
import { tablesFromJson } from './world-json.ts';
import { isZip, type NamedFile } from './zip.ts';

const MOST_NAMES = 20;
const MOST_CAUSES = 3;

export function explainFile(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'The file is empty.';
  return (
    recognise(bytes) ??
    'This is not a disc image (.ssd or .dsd), the game file, a world as JSON or a zip, or else it is damaged.'
  );
}

export function explainZip(entries: readonly NamedFile[]): string {
  if (entries.length === 0) return 'The zip is empty.';
  // Large files first: a disc or a tape is more to the point than the notes beside it.
  const causes = entries
    .toSorted((a, b) => b.bytes.length - a.bytes.length)
    .slice(0, MOST_NAMES)
    .flatMap(({ name, bytes }) => {
      const cause = otherFormatOf(bytes)?.isExtra ? undefined : recognise(bytes);
      return cause ? `${printable(name)}: ${cause}` : [];
    });
  const names = entries.map(({ name }) => printable(name));
  const listing = `No world was found in this zip, which holds ${listSome(names, MOST_NAMES)}.`;
  if (entries.some((entry) => entry.isUnreadable)) {
    return `${listing} Some of it is packed by a method that cannot be read here, so unpack it first.`;
  }
  return [listing, ...causes.slice(0, MOST_CAUSES)].join(' ');
}

function recognise(bytes: Uint8Array): string | undefined {
  if (isZip(bytes)) return 'This is a zip inside a zip. Unpack the outer one first.';
  const format = otherFormatOf(bytes);
  if (format) return `This is ${format.description}.`;
  const disc = describeDisc(bytes);
  if (disc || !looksLikeJson(bytes)) return disc;
  const tables = tablesFromJson(bytes);
  return tables instanceof InputError ? tables.message : undefined;
}
