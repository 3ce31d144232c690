// Left alone, Rollup cuts the code that articles share into dozens of tiny files, and gzip does badly on those.
// So what most articles load is sent together, apart from the little that pages without figures need too.

import type { Plugin, Rollup } from 'vite';
import { memo } from '../../engine/memo.ts';

type Graph = Rollup.ManualChunkMeta;

const FIGURES_OF_AN_ARTICLE = /\/components\/figures\/[^/]+\/index\.ts$/;
const SCRIPT_OF_A_PAGE = /\.astro\?astro&type=script/;
const PREACT = /\/node_modules\/(preact|@preact)\//;

/** A module, and all that must arrive before it can run. What only the build uses is left out of it. */
function loadedWith(graph: Graph, entry: string): Set<string> {
  const modules = new Set([entry]);
  for (const id of modules) {
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? [])
      if (graph.getModuleInfo(imported)?.isIncluded || imported.endsWith('.css')) modules.add(imported);
  }
  return modules;
}

const loadsIn = memo((graph: Graph) => {
  const loadsOf = (kind: RegExp): Set<string>[] =>
    [...graph.getModuleIds()]
      .filter((id) => kind.test(id) && graph.getModuleInfo(id)?.isEntry)
      .map((id) => loadedWith(graph, id));
  return { articles: loadsOf(FIGURES_OF_AN_ARTICLE), pages: loadsOf(SCRIPT_OF_A_PAGE) };
});

function sharedChunkOf(id: string, graph: Graph): string | undefined {
  const { articles, pages } = loadsIn(graph);
  if (articles.filter((load) => load.has(id)).length <= articles.length / 2) return undefined;
  if (PREACT.test(id)) return 'preact';
  // Rollup's and Vite's own helpers, whose names start with a zero byte, can be wanted by any script.
  return id.startsWith('\0') || pages.some((load) => load.has(id)) ? 'page' : 'figures';
}

export function sharedChunks(): Plugin {
  return {
    name: 'shared-chunks',
    apply: (_, { isSsrBuild }) => !isSsrBuild,
    outputOptions: (options) => ({ ...options, manualChunks: sharedChunkOf, onlyExplicitManualChunks: true }),
  };
}
