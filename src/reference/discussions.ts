// Which articles speak of a routine or a variable, going by their mentions and excerpts.

import { type Article, articlesInOrder } from '../articles.ts';
import { findVariable } from './variables.ts';

/** The names in an article's <R>, <V> and <Excerpt> tags, in lower case. */
function namesIn({ body = '' }: Article): string[] {
  return [...body.matchAll(/<(R|V|Excerpt)\b([^>]*)>\s*(\w*)/g)].map(([, tag, attributes, text]) => {
    const name = /\bpart=/.test(attributes) ? 'MainLoop' : (/\bname="(\w+)"/.exec(attributes)?.[1] ?? text);
    return (tag === 'V' ? (findVariable(name)?.name ?? name) : name).toLowerCase();
  });
}

const namesByBody = new Map<string | undefined, string[]>();

/** Those that say most come first. */
export async function articlesOn(name: string): Promise<Article[]> {
  const counted = (await articlesInOrder()).map((article) => {
    const names = namesByBody.get(article.body) ?? namesIn(article);
    namesByBody.set(article.body, names);
    return { article, count: names.filter((each) => each === name.toLowerCase()).length };
  });
  return counted
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ article }) => article);
}
