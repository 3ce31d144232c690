// The direction of imports, as docs/architecture.md gives it.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ON_TOP_OF_THE_GAME = /^engine\/(inspect\/|render\/|files\/|index\.ts)/;

/** The first rule that matches a file decides what it may import. Packages are written as "npm:name". */
const RULES = [
  [/^engine\/(files\/|render\/png|index\.ts)/, /^(engine\/|npm:(valibot|fflate)$)/],
  [/^engine\/render\//, /^engine\/(?!files\/|index)/],
  [/^engine\/inspect\//, /^engine\/(?!files\/|render\/|index)/],
  [/^engine\/world\/acornsville\/viewpoints/, /^engine\/(world\/|maths\/|inspect\/mid-air)/],
  [/^engine\//, { test: (target) => target.startsWith('engine/') && !ON_TOP_OF_THE_GAME.test(target) }],
  [/^components\/views\//, /^(engine\/|components\/(?!figures\/|lab\/)|npm:(?!node:))/],
  [/^components\/controls\//, /^(engine\/|components\/(?!figures\/|lab\/)|npm:(?!node:))/],
  [/^components\//, /^(engine\/|components\/|npm:(?!node:))/],
  [/^content\//, /^(engine|components|content)\//],
];

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((file) => posix.join(folder, file.replaceAll('\\', '/')))
    .filter((file) => /\.(tsx?|mdx)$/.test(file));
}

function importsOf(file, source) {
  return ts
    .preProcessFile(file.endsWith('.mdx') ? (source.match(/^import [^;]*;/gm)?.join('\n') ?? '') : source)
    .importedFiles.map(({ fileName }) =>
      fileName.startsWith('.') ? posix.join(posix.dirname(file), fileName) : `npm:${fileName}`,
    );
}

function figureFolderOf(path) {
  return /^components\/figures\/([^/]+)\//.exec(path)?.[1];
}

function faultsIn(file, source) {
  const [, allowed] = RULES.find(([pattern]) => pattern.test(file));
  const crossesArticles = (target) =>
    figureFolderOf(file) && figureFolderOf(target) && figureFolderOf(file) !== figureFolderOf(target);
  return importsOf(file, source)
    .filter((target) => !allowed.test(target) || crossesArticles(target))
    .map((target) => `${file} imports ${target}`);
}

test('imports run one way: content, components, engine', () => {
  const files = ['engine', 'components', 'content'].flatMap(filesIn);
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((file) => faultsIn(file, readFileSync(file, 'utf8')))).toEqual([]);
});

test.each([
  ['engine/flight/fuel.ts', '../inspect/probe.ts'],
  ['engine/maths/sine.ts', 'node:fs'],
  ['engine/inspect/trace.ts', 'valibot'],
  ['engine/files/zip.ts', '../../components/world.ts'],
  ['components/views/Canopy.tsx', '../lab/Lab.tsx'],
  ['components/lab/Lab.tsx', '../../src/articles.ts'],
  ['components/figures/lines/Grid.tsx', '../bullets/Spawn.tsx'],
  ['content/articles/lines.mdx', '../../src/articles.ts'],
])('%s may not import %s', (file, target) => {
  expect(faultsIn(file, `import { thing } from '${target}';`)).toHaveLength(1);
});
