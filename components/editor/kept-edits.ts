// Edits on the shelf. Nothing here removes one: an edit that is reset is only no longer opened unasked.

import * as v from 'valibot';
import type { Edits } from '../../engine/replay/index.ts';
import { type Kept, Shelf } from '../runtime/shelf.ts';

export const editShelf = new Shelf('edit');

const STORED = v.object({
  edits: v.record(v.string(), v.string()),
  /** The experiment that it began as, if any. */
  experiment: v.optional(v.string()),
  isSetAside: v.optional(v.boolean()),
});

export interface KeptEdits extends v.InferOutput<typeof STORED> {
  readonly kept: Kept;
  readonly edits: Edits;
}

/** Newest first. They are not held to the limits, so that a text is given back whole even if it cannot be run. */
export function keptEdits(): KeptEdits[] {
  return editShelf.all.value.flatMap((kept) => {
    const { success, output } = v.safeParse(STORED, kept.entry);
    return success ? [{ ...output, kept }] : [];
  });
}
