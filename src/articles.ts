import { type CollectionEntry, getCollection } from 'astro:content';
import { sitePath } from '../components/runtime/site-path.ts';

export type Article = CollectionEntry<'articles'>;

export async function articlesInOrder(): Promise<Article[]> {
  return (await getCollection('articles')).sort((a, b) => a.data.order - b.data.order);
}

export function articlePath(article: Article): string {
  return sitePath(`/articles/${article.id}/`);
}
