// The call graph, laid out as a tree. Each routine is opened up once, and elsewhere points to that place.

import { type Mention, partMention, routineMention } from './mentions.ts';
import { PARTS } from './routines.ts';
import { whatItDoes } from './usage.ts';

export interface Branch {
  readonly mention: Mention;
  readonly label: string;
  readonly anchor?: string;
  readonly branches: readonly Branch[];
  /** The anchor at which its calls are shown, if that is not here. */
  readonly repeats?: string;
}

/** One frame first, since most of the game hangs from it, and then what happens only at power-on. */
export function callTree(): Branch[] {
  const opened = new Set<string>();

  function branchFor(routine: string): Branch {
    const calls = whatItDoes(routine, 'calls');
    const anchor = `calls-of-${routine.toLowerCase()}`;
    const leaf = { mention: routineMention(routine), label: routine, branches: [] };
    if (opened.has(routine)) return calls.length > 0 ? { ...leaf, repeats: anchor } : leaf;
    opened.add(routine);

    const callsIn = (part?: number): Branch[] =>
      calls.filter((call) => call.part === part).map(({ name }) => branchFor(name));
    const parts = (routine === 'MainLoop' ? PARTS : []).map(({ part, declaration }) => ({
      mention: partMention(part),
      label: `Part ${part}: ${declaration.name}`,
      branches: callsIn(part),
    }));
    return { ...leaf, anchor, branches: [...parts, ...callsIn(undefined)] };
  }

  return ['MainLoop', 'StartGame'].map(branchFor);
}
