// What /embed/<article>/<figure>/ needs to cut one figure out of its article.

import { readFileSync } from 'node:fs';
import { placementsIn } from './placements.ts';

/** An element of an article, as Astro has it before rendering. */
interface ArticleElement {
  readonly props?: { readonly children?: unknown; readonly 'client:component-export'?: string };
}

const DECLARED_ID = /\bconst declaration\b.*?\bid: '([^']+)'/s;

/** An article's figures. Their declarations are read as text, since importing them would bring every figure's styles. */
export function figuresOf(article: string): { id: string; component: string }[] {
  return placementsIn(readFileSync(`content/${article}/index.mdx`, 'utf8')).map(({ component }) => {
    const path = `components/figures/${article}/${component}.tsx`;
    const id = DECLARED_ID.exec(readFileSync(path, 'utf8'))?.[1];
    if (!id) throw new Error(`The declaration in ${path} must give its id in quotes, as in id: 'climb'.`);
    return { id, component };
  });
}

function elementsIn(node: unknown): ArticleElement[] {
  if (Array.isArray(node)) return node.flatMap(elementsIn);
  const element = node as ArticleElement | undefined;
  return element?.props ? [element, ...elementsIn(element.props.children)] : [];
}

/** A `select` for an article's content (see build/selectable.ts), which keeps one figure and its caption. */
export function onlyFigure(component: string): (whole: unknown) => ArticleElement {
  return (whole) => {
    const figure = elementsIn(whole).find(({ props }) => props?.['client:component-export'] === component);
    if (!figure) throw new Error(`The article has no <${component} client:near>.`);
    return figure;
  };
}
