// The sandbox's worker carries the game as text. Two fifths of that, gzipped, is prose and types that it never shows.

import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { functionIn, linesOfNode, parseTypeScript } from '../../engine/editing/syntax.ts';
import { tagsOf } from '../../engine/editing/tags.ts';

export function leanSources(): Plugin {
  return {
    name: 'lean-sources',
    enforce: 'pre',
    load(id) {
      const [, file] = /^(.*\/engine\/game\/.*\.ts)\?raw$/.exec(id) ?? [];
      return file ? `export default ${JSON.stringify(leanSource(readFileSync(file, 'utf8')))}` : null;
    },
  };
}

/** A module's imports and declarations, each as it was written, with no more of a doc comment than its tag. */
export function leanSource(source: string): string {
  const parsed = parseTypeScript(source);
  const tags = tagsOf(parsed, () => {});
  const lines = source.split('\n');
  return parsed.program.body
    .filter(({ type }) => type !== 'EmptyStatement')
    .flatMap((statement) => {
      const [first, last] = linesOfNode(statement);
      const tag = tags.get(functionIn(statement)?.id.name ?? '');
      return [...(tag ? [`/** @${tag.kind} ${tag.part ?? ''} */`] : []), ...lines.slice(first - 1, last)];
    })
    .join('\n');
}
