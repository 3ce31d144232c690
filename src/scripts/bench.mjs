// @ts-check
// npm run bench [-- NAME]: each benchmark is bundled as the library is, and so runs at the speed that users get.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { build } from 'vite';

const OUT = '.astro/bench';

const [wanted = ''] = process.argv.slice(2);
const files = readdirSync('tests/bench').filter(
  (file) => file.endsWith('.bench.ts') && file.includes(wanted),
);
if (files.length === 0) {
  console.error(`No benchmark in tests/bench has "${wanted}" in its name.`);
  process.exit(1);
}

for (const file of files) {
  console.log(`\n${file}`);
  await build({
    configFile: 'src/scripts/bundle.config.ts',
    build: { ssr: `tests/bench/${file}`, outDir: OUT },
  });
  const bundle = `${OUT}/${file.replace(/ts$/, 'js')}`;
  const { status } = spawnSync(process.execPath, ['--expose-gc', bundle], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
