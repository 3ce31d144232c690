// Every figure of the articles, for the build and the tests. A page that imports this gets all of their styles.

import type { FunctionComponent } from 'preact';
import type { Declaration } from '../../components/kit/figure/declaration.ts';
import { type Placement, placementsIn } from './placements.ts';

export interface ListedFigure extends Placement, Declaration {
  /** The slug of its article. */
  readonly article: string;
  readonly draw: FunctionComponent;
}

const articles = import.meta.glob<string>('../../content/*/index.mdx', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const files = import.meta.glob<Record<string, unknown>>('../../components/figures/*/*.tsx');

async function describe(article: string, placement: Placement): Promise<ListedFigure> {
  const path = `components/figures/${article}/${placement.component}.tsx`;
  const file = await files[`../../${path}`]?.();
  if (!file?.declaration) {
    throw new Error(
      `"${article}" has a figure <${placement.component}>, so ${path} must export a declaration.`,
    );
  }
  const draw = file[placement.component] as FunctionComponent;
  return { ...placement, ...(file.declaration as Declaration), article, draw };
}

/** By article, and within one in the order of reading. */
export function listFigures(): Promise<ListedFigure[]> {
  return Promise.all(
    Object.entries(articles).flatMap(([path, source]) =>
      placementsIn(source).map((placement) => describe(path.split('/').at(-2) as string, placement)),
    ),
  );
}
