// A link to the workshop, which is tidied and checked as one to the lab is:  #v=1&made=566666df.….…&sum=…

import { garbled } from './link-bits.ts';
import { linkPairs } from './link-reader.ts';
import { linkSum } from './link-writer.ts';

/** The fragment, with its `#`. */
export function writeWorkshopLink(made: string): string {
  const body = `v=1&made=${made}`;
  return `#${body}&sum=${linkSum(body)}`;
}

/** The changes in a fragment or a whole address, if it has any pairs. Throws an InputError if it is damaged. */
export function readWorkshopLink(address: string): string | undefined {
  const pairs = linkPairs(address);
  if (pairs && pairs.made === undefined) throw garbled();
  return pairs?.made;
}
