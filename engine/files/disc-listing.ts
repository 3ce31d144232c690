// Says what a disc holds, once it is clear that Aviator is not on it.

import { isBelievable, readCatalogue, type Side, sidesOf } from './disc.ts';
import { listSome, printable } from './input-error.ts';

/** All that a catalogue can hold, with Watford's extension. */
const MOST_FILES = 62;
const TAB = 9;
const GAME_NAME = /^.\.AVIA\?$/i;

/** The disc's title and files, or undefined if the bytes are not a disc. */
export function describeDisc(bytes: Uint8Array): string | undefined {
  // Text can pass for a catalogue, but never has the small numbers that a real one is full of.
  if (bytes.subarray(0, 512).every((byte) => byte >= TAB)) return undefined;
  const [whole, front, back] = sidesOf(bytes);
  const sides = back && isBelievable(readCatalogue(back.bytes)) ? [front, back] : [whole];
  const listings = sides.flatMap((side) => describeSide(side) ?? []);
  if (listings.length === 0) return undefined;

  const files = sides.flatMap((side) => readCatalogue(side.bytes).files);
  const isCutShort = files.some((file) => file.bytes.length < file.length);
  const verdict = isCutShort
    ? 'This disc image is cut short, and Aviator is not in what is left.'
    : 'Aviator is not on this disc.';
  const namesake = files.find(({ name }) => GAME_NAME.test(name));
  const doubt =
    namesake && !isCutShort
      ? `${printable(namesake.name)} has the game’s name, but not its tables: it may be damaged, or a release that is not read here.`
      : [];
  return [verdict, listings, doubt].flat().join(' ');
}

function describeSide({ number, bytes }: Side): string | undefined {
  const catalogue = readCatalogue(bytes);
  if (!isBelievable(catalogue)) return undefined;
  const subject = number === undefined ? 'It' : `Side ${number}`;
  const title = catalogue.title && ` is called "${printable(catalogue.title)}" and`;
  const names = catalogue.files.map((file) => printable(file.name));
  return `${subject}${title} holds ${listSome(names, MOST_FILES) || 'no files'}.`;
}
