// Passes each of the game's modules through the instrumenter. See docs/architecture.md, "Tracing".

import { dirname, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { instrument } from '../../engine/editing/instrument.ts';
import { linesOfNode, parseTypeScript } from '../../engine/editing/syntax.ts';
import { type Refuse, tagsOf } from '../../engine/editing/tags.ts';
import { isInTheGame } from './game-folder.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

function posixRelative(from: string, to: string): string {
  return relative(from, to).split(sep).join('/');
}

export function instrumentEngine(): Plugin {
  return {
    name: 'instrument-engine',
    enforce: 'pre',
    transform(source, id) {
      if (!isInTheGame(posixRelative(ROOT, id)) || !id.endsWith('.ts')) return null;
      return { code: instrumentModule(source, id, this.environment.mode === 'build'), map: null };
    },
  };
}

/** Throws if the module has anything that could not be traced truly. */
export function instrumentModule(source: string, file: string, isBundled = false): string {
  const refuse: Refuse = (at, reason) => {
    throw new Error(`${file}:${linesOfNode(at)[0]}: ${reason}`);
  };
  const parsed = parseTypeScript(source);
  const code = instrument(parsed, tagsOf(parsed, refuse), refuse);
  const folder = `${posixRelative(dirname(file), ROOT)}/engine/trace`;
  // Unbundled, an import is a getter, and a local copy spares a call at every use. Bundled, one name gzips better.
  const probe = isBundled
    ? `import {probe as $probe} from '${folder}/probe.ts';`
    : `import {probe as $imported} from '${folder}/probe.ts';const $probe=$imported;`;
  const spy = `import {spy as $spy} from '${folder}/spy.ts';`;
  return (code.includes('$probe') ? probe : '') + (code.includes('$spy') ? spy : '') + code;
}
