import type { MarkdownHeading } from 'astro';

/** A heading of an index page, with its anchor. */
export function sectionFor(text: string): MarkdownHeading {
  return { depth: 2, text, slug: text.toLowerCase().replaceAll('’', '').replaceAll(' ', '-') };
}
