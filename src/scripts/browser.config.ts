// Bundles the library, and all that it depends on, as one module for a plain page. See pages/inside-aviator.js.ts.

import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { frontDoors } from '../build/front-doors.ts';
import { instrumentEngine } from '../build/instrument.ts';

/** The only packages that may be inside, each with its licence. */
const PACKAGES: Readonly<Record<string, string>> = { fflate: 'LICENSE', valibot: 'LICENSE.md' };

/** The file is copied about by itself, so it carries the licence of everything in it. */
function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle(_options, bundle): void {
      for (const chunk of Object.values(bundle).filter((file) => file.type === 'chunk')) {
        const names = new Set(chunk.moduleIds.flatMap((id) => /.*node_modules\/([^/]+)/.exec(id)?.[1] ?? []));
        const theirs = [...names].map((name) => {
          if (!(name in PACKAGES))
            this.error(`The module would hold ${name}. Check its licence, and list it.`);
          return `It includes ${name}.\n\n${readFileSync(`node_modules/${name}/${PACKAGES[name]}`, 'utf8')}`;
        });
        const ours = `Inside Aviator, an engine that matches Geoff Crammond's Aviator.\n\n${readFileSync('LICENSE', 'utf8')}`;
        chunk.code += `/*! ${[ours, ...theirs].join('\n')}*/\n`;
      }
    },
  };
}

export default defineConfig({
  plugins: [instrumentEngine(), frontDoors(), licences()],
  publicDir: false,
  logLevel: 'warn',
  build: {
    write: false,
    target: 'es2022',
    modulePreload: false,
    rollupOptions: {
      input: 'engine/index.ts',
      preserveEntrySignatures: 'strict',
      output: { inlineDynamicImports: true },
    },
  },
});
