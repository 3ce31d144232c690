// Which articles speak of a routine or a variable, going by their mentions and excerpts.

import { readFileSync } from 'node:fs';
import { type Article, articlePath, articlesInOrder } from '../articles.ts';
import { placementsIn } from '../figures/placements.ts';
import { findVariable } from './variables.ts';

/** The names in a text's <R>, <V> and <Excerpt> tags, in lower case. */
function namesIn(body = ''): string[] {
  return [...body.matchAll(/<(R|V|Excerpt)\b([^>]*)>\s*(\w*)/g)].map(([, tag, attributes, text]) => {
    const name = /\bpart=/.test(attributes) ? 'MainLoop' : (/\bname="(\w+)"/.exec(attributes)?.[1] ?? text);
    return (tag === 'V' ? (findVariable(name)?.name ?? name) : name).toLowerCase();
  });
}

const namesByBody = new Map<string | undefined, string[]>();

/** Those that say most come first. */
export async function articlesOn(name: string): Promise<Article[]> {
  const counted = (await articlesInOrder()).map((article) => {
    const names = namesByBody.get(article.body) ?? namesIn(article.body);
    namesByBody.set(article.body, names);
    return { article, count: names.filter((each) => each === name.toLowerCase()).length };
  });
  return counted
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ article }) => article);
}

/** Leads to the first figure whose caption gives the name, or else to the top of the article. */
export function discussionPath(article: Article, name: string): string {
  const figure = placementsIn(article.body ?? '').find(({ caption }) =>
    namesIn(caption).includes(name.toLowerCase()),
  );
  // The declaration is read as text, since importing it would bring the figure's styles to every reference page.
  const source = figure && readFileSync(`components/figures/${article.id}/${figure.component}.tsx`, 'utf8');
  const id = source?.match(/declareFigure\(\{\s*id: '([\w-]+)'/)?.[1];
  return articlePath(article) + (id ? `#${id}` : '');
}
