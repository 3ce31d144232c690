// The library as one module that imports nothing. The package ships the same file, in dist/.

import { build, type Rollup } from 'vite';

export async function GET(): Promise<Response> {
  const { output } = (await build({ configFile: 'src/scripts/browser.config.ts' })) as Rollup.RollupOutput;
  return new Response(output[0].code, { headers: { 'Content-Type': 'text/javascript; charset=utf-8' } });
}
