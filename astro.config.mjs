import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { writeCallNames } from './src/build/call-names.ts';
import { sharedChunks } from './src/build/chunks.ts';
import { frontDoors } from './src/build/front-doors.ts';
import { headingAnchors } from './src/build/heading-anchors.ts';
import { instrumentEngine } from './src/build/instrument.ts';
import { leanSources } from './src/build/lean-sources.ts';
import { fullTextIndex } from './src/build/pagefind.ts';
import { selectableContent } from './src/build/selectable.ts';

process.env.ASTRO_TELEMETRY_DISABLED = '1';
// Astro would put this variable, which some hosts set for their own ends, in place of the base path.
delete process.env.BASE_URL;

// The one setting that says where the site will live, such as https://example.org/aviator/.
const home = new URL(process.env.SITE_URL || 'http://localhost:4321/');
const base = home.pathname.replace(/\/?$/, '/');

/** Adds `client:near`, with which a figure comes alive shortly before it is scrolled into view. */
const nearDirective = {
  name: 'client:near',
  hooks: {
    'astro:config:setup': ({ addClientDirective }) =>
      addClientDirective({ name: 'near', entrypoint: './src/client/near.ts' }),
  },
};

export default defineConfig({
  site: home.origin,
  base,
  output: 'static',
  // Every page is a folder, so its address ends in a slash. `trailingSlash: 'always'` would make the development
  // server want one after generated files such as /source/fireGuns.json too.
  build: { format: 'directory' },
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false, remarkPlugins: [headingAnchors] },
  // Hot reloading would take the engine's classes for components, and add code that cannot run in an audio worklet.
  integrations: [
    preact({ exclude: [/node_modules/, /\/engine\/sound\//] }),
    mdx({ recmaPlugins: [selectableContent] }),
    sitemap({ filter: (page) => !page.startsWith(`${home.origin}${base}embed/`) }),
    nearDirective,
    fullTextIndex(),
  ],
  vite: {
    plugins: [instrumentEngine(), frontDoors(), writeCallNames(), sharedChunks()],
    // Terser saves about 3 kB on each article, gzipped.
    build: { minify: 'terser' },
    worker: { format: 'es', plugins: () => [instrumentEngine(), frontDoors(), leanSources()] },
    // Found late, these would make the development server reload with two copies of Preact.
    optimizeDeps: {
      include: [
        'preact/hooks',
        '@preact/signals',
        'd3-array',
        'd3-scale',
        'd3-shape',
        'comlink',
        'valibot',
        'fflate',
        'diff',
        'modern-screenshot',
        '6502.ts/lib/machine/cpu/BatchedAccessCpu.js',
        '6502.ts/lib/machine/cpu/Instruction.js',
        'acorn',
        'sucrase',
        'quickjs-emscripten-core',
        '@jitl/quickjs-wasmfile-release-sync',
        '@lezer/highlight',
        ...['autocomplete', 'commands', 'lang-javascript', 'language', 'lint', 'view'].map(
          (name) => `@codemirror/${name}`,
        ),
      ],
    },
  },
});
