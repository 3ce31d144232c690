// Turns the game's tags into a type, so that code which names a function that is gone, or misspelt, fails to compile.

import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import type { Plugin } from 'vite';
import { engineIndex } from './engine-index.ts';
import { tagOf } from './tags.ts';

export const CALL_NAMES_FILE = 'engine/replay/call-names.ts';

export function callNamesSource(): string {
  const names = [...engineIndex().values()].flatMap(
    ({ node }) => (ts.isFunctionDeclaration(node) && tagOf(node)?.name) || [],
  );
  return `// Written from the game's tags by src/build/call-names.ts, whenever the site is served, checked or built.

/** What a trace calls a function: the original's name for a routine (FireGuns), and otherwise the function's own. */
export type CallName =
${names
  .sort()
  .map((name) => `  | '${name}'`)
  .join('\n')};
`;
}

/** The file is committed, so that an editor has it on a fresh clone. */
export function writeCallNames(): Plugin {
  return {
    name: 'write-call-names',
    configResolved() {
      const source = callNamesSource();
      if (source !== readFileSync(CALL_NAMES_FILE, 'utf8')) writeFileSync(CALL_NAMES_FILE, source);
    },
  };
}
