// The engine's source, a function at a time. The build reads it directly; a browser fetches /source/<name>.json.

import { useEffect, useState } from 'preact/hooks';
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

const fetched = new Map<string, SourceListing>();
let readAtBuild: ((name: string) => SourceListing) | undefined;

/** Called by the build, so that listings are in the HTML from the start. */
export function provideListings(reader: (name: string) => SourceListing): void {
  readAtBuild = reader;
}

async function fetchListing(name: string): Promise<void> {
  const response = await fetch(sitePath(`/source/${name}.json`));
  fetched.set(name, await response.json());
}

/** The listing of a function or constant, or undefined while it is on its way. */
export function useListing(name: string): Outcome {
  const [settled, setSettled] = useState<Record<string, boolean>>({});
  useEffect(() => {
    const settle = (): void => setSettled((before) => ({ ...before, [name]: true }));
    if (!fetched.has(name)) fetchListing(name).then(settle, settle);
  }, [name]);
  return readAtBuild?.(name) ?? fetched.get(name) ?? (settled[name] ? 'failed' : undefined);
}
