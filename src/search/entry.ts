/** Something that search can find by name or by address. The browser fetches all of them as /search.json. */
export interface Entry {
  readonly name: string;
  /** In a word or two: "routine", "step of FireGuns". */
  readonly kind: string;
  readonly href: string;
  readonly summary?: string;
  /** The bytes of the original that it covers. */
  readonly address?: number;
  readonly size?: number;
  /** True if those are instructions, which its page lists when the reader has a disc. */
  readonly isCode?: boolean;
  /** True if it is gone from memory by the time that the game begins. */
  readonly isStartUp?: boolean;
  /** True if it has no page here, and `href` is Mark Moxon's. */
  readonly outside?: boolean;
}

export const ID_KINDS = ['line', 'point', 'object'] as const;

export type IdKind = (typeof ID_KINDS)[number];

export interface SearchIndex {
  readonly entries: readonly Entry[];
  /** How many lines, points and objects the atlas has. */
  readonly counts: Readonly<Record<IdKind, number>>;
}

/** A row of the results. */
export interface Hit extends Pick<Entry, 'name' | 'kind' | 'href' | 'summary' | 'outside'> {
  /** From Pagefind: a passage of one of our pages, as HTML, with the words that matched marked. */
  readonly excerpt?: string;
}

export interface Answer {
  readonly hits: readonly Hit[];
  /** Why there are none, where that is worth saying. */
  readonly note?: string;
}
