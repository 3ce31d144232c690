// The direction of imports, as docs/architecture.md gives it.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** From the top down. A folder may use those on the rows below its own. */
const LAYERS = [
  ['src'],
  ['content'],
  ['components/figures'],
  ['components/lab', 'components/atlas', 'components/workshop', 'components/reference'],
  ['components/inspector', 'components/editor', 'components/disc'],
  ['components/kit'],
  ['components/runtime', 'components/scenarios'],
  ['engine/index.ts'],
  ['engine/files', 'engine/render', 'engine/sound', 'engine/machine', 'engine/editing'],
  ['engine/questions'],
  ['engine/trace'],
  ['engine/replay'],
  ['engine/world'],
  ['engine/memo.ts'],
  ['engine/game'],
];

function layerOf(path) {
  return LAYERS.findIndex((row) => row.some((folder) => `${path}/`.startsWith(`${folder}/`)));
}

/** The folder between which and its fellows there may be no cycle. The game is one: its routines call each other. */
function folderOf(path) {
  if (path.startsWith('engine/game/')) return 'engine/game';
  // A front door stands outside its folder, since it names what the folders within it hold.
  return /^engine\/(\w+\/)?index\.ts$/.test(path) ? path : posix.dirname(path);
}

function articleOf(path) {
  return /^components\/figures\/(?!shared\/)([^/]+)\//.exec(path)?.[1];
}

/** The build's own plugins run before the one that leads a name through its door. */
function avoidsFrontDoor(file, target) {
  const folder = /^engine\/\w+\//.exec(target)?.[0];
  if (!folder || file.startsWith(folder) || file.startsWith('src/build/')) return false;
  return target !== `${folder}index.ts` && !target.endsWith('.json');
}

function isAllowed(file, target) {
  if (target.startsWith('npm:')) {
    if (target.startsWith('npm:node:')) return file.startsWith('src/');
    return !file.startsWith('engine/game/');
  }
  if (avoidsFrontDoor(file, target)) return false;
  if (layerOf(target) < 0) return file.startsWith('src/');
  if (articleOf(file) && articleOf(target) && articleOf(file) !== articleOf(target)) return false;
  return layerOf(file) >= 0 && layerOf(file) <= layerOf(target);
}

function importsOf(file) {
  const source = readFileSync(file, 'utf8');
  const code = /\.(mdx|astro)$/.test(file) ? (source.match(/^import [^;]*;/gm)?.join('\n') ?? '') : source;
  return ts
    .preProcessFile(code)
    .importedFiles.map(({ fileName }) => [
      file,
      fileName.startsWith('.') ? posix.join(posix.dirname(file), fileName) : `npm:${fileName}`,
    ]);
}

/** The imports that make up a cycle between folders, or none. */
function cycleIn(imports) {
  const crossings = imports.filter(([file, target]) => folderOf(file) !== folderOf(target));
  const cleared = new Set();
  function search(folder, route) {
    const start = route.findIndex(([file]) => folderOf(file) === folder);
    if (start >= 0) return route.slice(start);
    if (cleared.has(folder)) return undefined;
    for (const step of crossings.filter(([file]) => folderOf(file) === folder)) {
      const cycle = search(folderOf(step[1]), [...route, step]);
      if (cycle) return cycle;
    }
    cleared.add(folder);
  }
  return crossings.reduce((found, [file]) => found ?? search(folderOf(file), []), undefined) ?? [];
}

const IMPORTS = ['engine', 'components', 'content', 'src']
  .flatMap((top) =>
    readdirSync(top, { recursive: true }).map((file) => posix.join(top, file.replaceAll('\\', '/'))),
  )
  .filter((file) => /\.(tsx?|mdx|astro)$/.test(file))
  .flatMap(importsOf);

test('imports run one way', () => {
  expect(IMPORTS.length).toBeGreaterThan(1000);
  expect(IMPORTS.filter(([file, target]) => !isAllowed(file, target))).toEqual([]);
});

test('there is no cycle between folders', () => {
  expect(cycleIn(IMPORTS)).toEqual([]);
});

test('a cycle is found, though no two files are in one', () => {
  const cycle = [
    ['components/kit/views/Scene.tsx', 'components/kit/controls/Handle.tsx'],
    ['components/kit/controls/Slider.tsx', 'components/kit/format.ts'],
    ['components/kit/survey.ts', 'components/kit/views/shapes.ts'],
  ];
  expect(cycleIn(cycle)).toEqual(cycle);
  expect(cycleIn(cycle.slice(1))).toEqual([]);
});

test.each([
  ['engine/game/flight/fuel.ts', 'engine/trace/index.ts'],
  ['engine/game/flight/fuel.ts', 'engine/world/index.ts'],
  ['engine/game/maths/sine.ts', 'npm:d3-array'],
  ['engine/files/zip.ts', 'npm:node:fs'],
  ['engine/files/zip.ts', 'components/runtime/world.ts'],
  ['components/loose.ts', 'engine/game/index.ts'],
  ['components/lab/Lab.tsx', 'engine/game/state.ts'],
  ['engine/trace/trace.ts', 'engine/replay/timeline.ts'],
  ['components/kit/views/Canopy.tsx', 'components/atlas/entries.ts'],
  ['components/lab/Lab.tsx', 'src/articles.ts'],
  ['components/figures/lines/Grid.tsx', 'components/figures/bullets/Spawn.tsx'],
  ['content/lines/index.mdx', 'src/articles.ts'],
])('%s may not import %s', (file, target) => {
  expect(isAllowed(file, target)).toBe(false);
});
