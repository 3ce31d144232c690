import type { Edits } from '../replay/index.ts';
import { InputError, printable } from './input-error.ts';
import { isRecord } from './schemas.ts';

/** Ten times what can be run, so that edits which have outgrown that are still given back whole. */
const MOST_CHARACTERS = 1_000_000;
const MOST_EDITS = 640;

/** Checks only that they are named texts. Whether this game has those names, or can run them, is the sandbox's to say. */
export function checkEdits(unchecked: unknown): Edits {
  if (!isRecord(unchecked)) throw new InputError('edits must be an object, from names to their code.');
  const entries = Object.entries(unchecked);
  for (const [name, text] of entries) {
    if (!/^[A-Za-z][\w$]{0,63}$/.test(name))
      throw new InputError(`edits has "${printable(name, 40)}", which is not a name.`);
    if (typeof text !== 'string') throw new InputError(`edits.${name} must be text.`);
  }
  if (entries.length > MOST_EDITS || Object.values(unchecked).join('').length > MOST_CHARACTERS)
    throw new InputError('The edits go past the limit of 640 names or 1,000,000 characters.');
  return unchecked as Edits;
}
