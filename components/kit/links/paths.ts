// The addresses of the reference's pages. They are permanent, and this is the only file that spells them.

import { sitePath } from '../../runtime/site-path.ts';

/** A routine's page, by the original's name. `anchor` may be the name of one of its steps, such as `gatherAtPlane`. */
export function routinePath(name: string, anchor?: string): string {
  return sitePath(`/routines/${name.toLowerCase()}/${anchor ? `#${anchor}` : ''}`);
}

export function partAnchor(part: number): string {
  return `part-${part}`;
}

/** The instruction that holds an address, in the listing from the reader's disc: `at-2486`. */
export function addressAnchor(address: number): string {
  return `at-${address.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function addressInAnchor(anchor: string): number | undefined {
  return /^at-[\da-f]{4}$/i.test(anchor) ? Number.parseInt(anchor.slice(3), 16) : undefined;
}

/** One of the main loop's fifteen parts. */
export function partPath(part: number): string {
  return routinePath('MainLoop', partAnchor(part));
}

/** The page of a state field or a world table, by its flat name, such as `xPoint`. */
export function variablePath(name: string): string {
  return sitePath(`/variables/${name.toLowerCase()}/`);
}
