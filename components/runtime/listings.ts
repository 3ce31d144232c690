// The engine's source, a function at a time. The build reads it directly; a browser fetches /source/<name>.json.

import { useEffect } from 'preact/hooks';
import { type OnDemand, onDemand } from './on-demand.ts';
import { sitePath } from './site-path.ts';

export interface SourceListing {
  readonly name: string;
  /** Its path from the top of the project. */
  readonly file: string;
  /** The number, in that file, of the first of `lines`. */
  readonly firstLine: number;
  /** How many of the lines are the doc comment. */
  readonly commentLines: number;
  readonly lines: readonly { readonly indent: number; readonly html: string }[];
}

type Outcome = SourceListing | 'failed' | undefined;

const listings = new Map<string, OnDemand<SourceListing>>();
let readAtBuild: ((name: string) => SourceListing) | undefined;

/** Called by the build, so that listings are in the HTML from the start. */
export function provideListings(reader: (name: string) => SourceListing): void {
  readAtBuild = reader;
}

function listingOf(name: string): OnDemand<SourceListing> {
  const listing =
    listings.get(name) ??
    onDemand('The source', async () => (await fetch(sitePath(`/source/${name}.json`))).json());
  listings.set(name, listing);
  return listing;
}

/** Fetches a listing unless it is here already, so this is also how to try again. */
export function fetchListing(name: string): void {
  listingOf(name).load();
}

/** The listing of a function or constant, or undefined while it is on its way. */
export function useListing(name: string): Outcome {
  useEffect(() => fetchListing(name), [name]);
  if (readAtBuild) return readAtBuild(name);
  const { status, value } = listingOf(name).state.value;
  return status === 'failed' ? status : value;
}
