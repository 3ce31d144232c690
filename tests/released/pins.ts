// What has been released, and so must go on working. The files beside this one were taken from the release
// itself. A later release adds to them, and nothing is ever taken out.

import { readFileSync } from 'node:fs';

const read = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** A file's lines, each split into words. */
const rowsOf = (name: string) =>
  read(name)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(' '));

/** Spells out `{a,b}` and `{0..9}`, as a shell does. */
function expand(text: string): string[] {
  const [braces, inside] = /\{(.*?)\}/.exec(text) ?? [];
  if (!braces) return [text];
  const last = /^0\.\.(\d+)$/.exec(inside)?.[1];
  const choices = last ? [...Array(Number(last) + 1).keys()] : inside.split(',');
  return choices.flatMap((choice) => expand(text.replace(braces, String(choice))));
}

/** Every address, alone and with each of its anchors. Anchors within printed source follow the source, and are left out. */
export const ADDRESSES = rowsOf('addresses.txt').flatMap(([paths, ...anchors]) =>
  expand(paths).flatMap((path) => [path, ...anchors.flatMap(expand).map((anchor) => `${path}#${anchor}`)]),
);

/** No field is at its default, and a number is at the far end of its range. Reference pages give one link for each set of fields. */
export const FIGURE_LINKS = rowsOf('figure-links.txt').flat();

/** With the members that the manual names. */
export const EXPORTS = rowsOf('exports.txt').map(([kind, name, ...members]) => ({ kind, name, members }));

/** In order. An array ends in `[]`. */
export const DIGEST_FIELDS = rowsOf('digest-fields.txt').flat();

/** With the start of the SHA-256 of what each printed. */
export const COMMANDS = rowsOf('commands.txt').map(([hash, ...args]) => ({ hash, args }));

/** `localStorage` after loading the proving ground and flying in it. */
export const STORAGE: Record<string, string> = JSON.parse(read('storage.json'));
