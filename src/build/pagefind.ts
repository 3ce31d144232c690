import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close, createIndex } from 'pagefind';

function check<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0)
    throw new Error(`Pagefind could not index the site: ${response.errors.join(' ')}`);
  return response;
}

/** Indexes the full text of the built pages, into /pagefind/. */
export function fullTextIndex(): AstroIntegration {
  return {
    name: 'full-text-index',
    hooks: {
      'astro:build:done': async ({ dir }): Promise<void> => {
        try {
          const { index } = check(await createIndex());
          if (!index) throw new Error('Pagefind did not start.');
          check(await index.addDirectory({ path: fileURLToPath(dir) }));
          check(await index.writeFiles({ outputPath: fileURLToPath(new URL('pagefind', dir)) }));
        } finally {
          await close();
        }
      },
    },
  };
}
