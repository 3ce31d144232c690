// Where Mark Moxon's disassembly has each of the original's routines and variables.

import symbols from './symbols.json' with { type: 'json' };

const DISASSEMBLY = 'https://aviator.bbcelite.com/source/main';

/** A long routine has a page for each of its parts. */
export function disassemblyPage(routine: string, part = 1): string {
  const counts: Record<string, number> = symbols.parts;
  const suffix = routine in counts ? `_part_${part}_of_${counts[routine]}` : '';
  return `${DISASSEMBLY}/subroutine/${routine.toLowerCase()}${suffix}.html`;
}

/** By the name of a byte or a table, such as `zVelocityPHi`. */
export function disassemblyPageOfVariable(name: string): string | undefined {
  const [workspace] = Object.entries(symbols.variables).find(([, names]) => Object.hasOwn(names, name)) ?? [];
  const slug = name.toLowerCase();
  const page = workspace === 'standalone' ? `variable/${slug}.html` : `workspace/${workspace}.html#${slug}`;
  return workspace && `${DISASSEMBLY}/${page}`;
}
