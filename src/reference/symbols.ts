// Every name in Mark Moxon's disassembly, whether or not the engine models it, with its address and his page.

import { ROUTINE_MEASUREMENTS } from '../../engine/trace/index.ts';
import listed from '../../engine/trace/symbols.json' with { type: 'json' };

export interface OriginalSymbol {
  readonly name: string;
  readonly kind: 'routine' | 'variable';
  readonly address: number;
  readonly page: string;
}

const DISASSEMBLY = 'https://aviator.bbcelite.com/source/main';
const PART_COUNTS: Record<string, number> = listed.parts;

/** A long routine has a page for each of its parts. */
export function disassemblyPage(routine: string, part = 1): string {
  const suffix = routine in PART_COUNTS ? `_part_${part}_of_${PART_COUNTS[routine]}` : '';
  return `${DISASSEMBLY}/subroutine/${routine.toLowerCase()}${suffix}.html`;
}

function routine(name: string, address: number): OriginalSymbol {
  return { name, kind: 'routine', address, page: disassemblyPage(name) };
}

function variable(name: string, address: number, workspace: string): OriginalSymbol {
  const slug = name.toLowerCase();
  const page = workspace === 'standalone' ? `variable/${slug}.html` : `workspace/${workspace}.html#${slug}`;
  return { name, kind: 'variable', address, page: `${DISASSEMBLY}/${page}` };
}

/** In order of address. */
export const SYMBOLS: readonly OriginalSymbol[] = [
  ...Object.entries(ROUTINE_MEASUREMENTS).map(([name, { address }]) => routine(name, address)),
  ...Object.entries(listed.variables).flatMap(([workspace, names]) =>
    Object.entries(names).map(([name, hex]) => variable(name, Number.parseInt(hex, 16), workspace)),
  ),
].sort((a, b) => a.address - b.address);

export function symbolsOfKind(kind: OriginalSymbol['kind']): OriginalSymbol[] {
  return SYMBOLS.filter((symbol) => symbol.kind === kind);
}
