// @ts-check
// npm run bench [-- NAME]: each benchmark is bundled as the library is, and so runs at the speed that users get.

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installIfMissing, ROOT, runNode, runTool } from './project.mjs';

const SUFFIX = '.bench.ts';
const OUT = '.astro/bench';

installIfMissing();
const [wanted = ''] = process.argv.slice(2);
const files = readdirSync(join(ROOT, 'tests/bench'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith(SUFFIX) && file.includes(wanted))
  .sort();
if (files.length === 0) {
  console.error(`No benchmark in tests/bench has "${wanted}" in its name.`);
  process.exit(1);
}

for (const file of files) {
  console.log(`\n${file}`);
  runTool(
    'vite',
    'vite',
    'build',
    '--config',
    'src/scripts/bundle.config.ts',
    '--ssr',
    join('tests/bench', file),
    '--outDir',
    OUT,
  );
  runNode('--expose-gc', join(OUT, `${basename(file, '.ts')}.js`));
}
