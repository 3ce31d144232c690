// Where a page's source places its figures, and what it says about each.

export interface Placement {
  /** The name of the component, and so of its file. */
  readonly component: string;
  /** As written, in MDX: the whole element, and the caption inside it. */
  readonly element: string;
  readonly caption: string;
  /** The element with the text on both sides of it, as far as the next figure or section. */
  readonly passage: string;
}

const FIGURE = /<(\w+)\s[^>]*?\bclient:near\b[^>]*?(?:\/>|>(.*?)<\/\1>)/gs;
const SECTION = /^## /m;

export function placementsIn(source: string): Placement[] {
  const found = [...source.matchAll(FIGURE)];
  return found.map(({ 0: element, 1: component, 2: caption = '', index }, place) => {
    const previous = found[place - 1];
    const before = source.slice(previous ? previous.index + previous[0].length : 0, index);
    const after = source.slice(index + element.length, found[place + 1]?.index);
    const passage = before.split(SECTION).at(-1) + element + after.split(SECTION)[0];
    return { component, element, caption: caption.trim().replace(/\s*\n\s*/g, ' '), passage };
  });
}
