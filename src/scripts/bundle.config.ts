// Bundles the library and the command line into lib/. Given an entry with --ssr, it bundles that instead.

import { defineConfig } from 'vite';
import { instrumentEngine } from '../build/instrument.ts';

export default defineConfig({
  plugins: [instrumentEngine()],
  publicDir: false,
  logLevel: 'warn',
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
