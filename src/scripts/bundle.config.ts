// Bundles the library and the command line into lib/. Given an entry with --ssr, it bundles that instead.

import { defineConfig } from 'vite';
import { frontDoors } from '../build/front-doors.ts';
import { instrumentEngine } from '../build/instrument.ts';

export default defineConfig({
  plugins: [instrumentEngine(), frontDoors()],
  publicDir: false,
  logLevel: 'warn',
  // The 6502 goes into the bundle, because installing its package would bring an assembler that is under the GPL.
  ssr: { noExternal: ['6502.ts', 'tslib'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    rollupOptions: {
      input: { index: 'engine/index.ts', cli: 'src/cli.ts' },
      output: { chunkFileNames: 'engine-[hash].js' },
    },
  },
});
