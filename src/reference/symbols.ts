// Every name in Mark Moxon's disassembly, whether or not the engine models it, with its address and his page.

import {
  disassemblyPage,
  disassemblyPageOfVariable,
  ROUTINE_MEASUREMENTS,
} from '../../engine/trace/index.ts';
import listed from '../../engine/trace/symbols.json' with { type: 'json' };

export interface OriginalSymbol {
  readonly name: string;
  readonly kind: 'routine' | 'variable';
  readonly address: number;
  readonly page: string;
}

function routine(name: string, address: number): OriginalSymbol {
  return { name, kind: 'routine', address, page: disassemblyPage(name) };
}

function variable(name: string, address: number): OriginalSymbol {
  return { name, kind: 'variable', address, page: disassemblyPageOfVariable(name) as string };
}

/** In order of address. */
export const SYMBOLS: readonly OriginalSymbol[] = [
  ...Object.entries(ROUTINE_MEASUREMENTS).map(([name, { address }]) => routine(name, address)),
  ...Object.values(listed.variables).flatMap((names) =>
    Object.entries(names).map(([name, hex]) => variable(name, Number.parseInt(hex, 16))),
  ),
].sort((a, b) => a.address - b.address);

export function symbolsOfKind(kind: OriginalSymbol['kind']): OriginalSymbol[] {
  return SYMBOLS.filter((symbol) => symbol.kind === kind);
}
