// Bundles the library and the command line into lib/.

import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'lib',
    rollupOptions: {
      input: { cli: 'src/cli/main.ts' },
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
