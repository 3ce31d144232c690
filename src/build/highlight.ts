// Highlights the engine's source with Shiki. Importing this lets the Source view draw itself into the built pages.

import { createCssVariablesTheme, createHighlighter, type ThemedToken } from 'shiki';
import { provideListings, type SourceListing } from '../../components/runtime/listings.ts';
import { findDeclaration } from './engine-index.ts';

// The colours are the site's own, given to these variables in source.css, so one listing serves light and dark.
const theme = createCssVariablesTheme({ name: 'site', variablePrefix: '--code-' });
const highlighter = await createHighlighter({ themes: [theme], langs: ['typescript'] });

/** TypeScript as coloured tokens, a list for each line. */
export function tokensOf(code: string): ThemedToken[][] {
  return highlighter.codeToTokensBase(code, { lang: 'typescript', theme });
}

export function tokenHtml({ content, color }: Pick<ThemedToken, 'content' | 'color'>): string {
  const text = content.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return color === 'var(--code-foreground)' || !text.trim()
    ? text
    : `<span style="color:${color}">${text}</span>`;
}

function lineOf(tokens: ThemedToken[]): SourceListing['lines'][number] {
  const [first = { content: '' }, ...rest] = tokens;
  const content = first.content.trimStart();
  return {
    indent: first.content.length - content.length,
    html: [{ ...first, content }, ...rest].map(tokenHtml).join(''),
  };
}

export function listingOf(name: string): SourceListing {
  const { file, firstLine, commentLines, text } = findDeclaration(name);
  return { name, file, firstLine, commentLines, lines: tokensOf(text).map(lineOf) };
}

provideListings(listingOf);
