import { type CollectionEntry, getCollection } from 'astro:content';
import { sitePath } from '../components/runtime/site-path.ts';

export type Article = CollectionEntry<'articles'>;

export interface Part {
  readonly title: string;
  readonly summary: string;
  /** The `order` of its first article. It runs until the next part begins. */
  readonly from: number;
}

export const PARTS: readonly Part[] = [
  {
    title: 'Lines, points and bullets',
    summary: 'Start here: what Crammond had to work with, and the heart of the engine that he built from it.',
    from: 1,
  },
  {
    title: 'From numbers to a picture',
    summary: 'Real 3D, from lookup tables and answers that are only just good enough.',
    from: 5,
  },
  {
    title: 'In the cockpit',
    summary: 'A wing that stalls, wheels that bounce, dials, noise, and something to shoot at.',
    from: 10,
  },
  {
    title: 'Down to the metal',
    summary: 'The loop that runs it all, and the instructions that it is made of.',
    from: 15,
  },
];

export function partOf(article: Article): Part {
  return PARTS.findLast(({ from }) => from <= article.data.order) ?? PARTS[0];
}

export async function articlesInOrder(): Promise<Article[]> {
  return (await getCollection('articles')).sort((a, b) => a.data.order - b.data.order);
}

export function articlePath(article: Article): string {
  return sitePath(`/articles/${article.id}/`);
}

/** The `getStaticPaths` of a file that each article has one of. */
export async function oneForEachArticle(): Promise<
  { params: { slug: string }; props: { article: Article } }[]
> {
  return (await articlesInOrder()).map((article) => ({ params: { slug: article.id }, props: { article } }));
}
