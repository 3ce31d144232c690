// What <R> and <V> link to, and what their previews say.

import { formatCount, formatHex } from '../../components/kit/format.ts';
import { partPath, routinePath, variablePath } from '../../components/kit/links/paths.ts';
import { PART_ADDRESSES } from '../../engine/trace/index.ts';
import { unknownName } from '../build/suggest.ts';
import { PARTS, ROUTINES } from './routines.ts';
import { symbolsOfKind } from './symbols.ts';
import { findVariable, VARIABLES } from './variables.ts';

export interface Mention {
  readonly href: string;
  readonly title: string;
  /** A few words each, for the line under the title. */
  readonly facts: readonly string[];
  readonly summary: string;
}

function outsideMention(name: string): Mention {
  const symbols = symbolsOfKind('variable');
  const symbol =
    symbols.find((each) => each.name === name) ?? symbols.find((each) => each.name === `${name}Lo`);
  if (!symbol)
    throw unknownName('variable', name, [...VARIABLES.keys(), ...symbols.map((each) => each.name)]);
  return {
    href: symbol.page,
    title: name,
    facts: ['variable', formatHex(symbol.address)],
    summary: 'This variable of the original has no page here, so the link leads to Mark Moxon’s disassembly.',
  };
}

export function routineMention(name: string): Mention {
  const routine = ROUTINES.get(name);
  if (!routine) throw unknownName('routine', name, ROUTINES.keys());
  const { address, cycles, note, summary } = routine;
  const cost = cycles ? [[formatCount(cycles, 'cycle'), note].join(' ').trim()] : [];
  return { href: routinePath(name), title: name, facts: ['routine', formatHex(address), ...cost], summary };
}

export function partMention(part: number): Mention {
  const found = PARTS[part - 1];
  if (!found) throw new Error(`The main loop has no part ${part}. Its parts are 1 to ${PARTS.length}.`);
  return {
    href: partPath(part),
    title: `MainLoop, part ${part}`,
    facts: [found.declaration.name, formatHex(PART_ADDRESSES[part - 1])],
    summary: found.summary,
  };
}

export function variableMention(name: string): Mention {
  const variable = findVariable(name);
  if (!variable) return outsideMention(name);
  const symbol = variable.symbols.find((each) => each.name === name);
  const kind = variable.table ? 'world table' : 'variable';
  return {
    href: variablePath(variable.name),
    title: name,
    facts: [
      variable.name === name ? kind : `part of ${variable.name}`,
      ...(symbol ? [formatHex(symbol.address)] : []),
    ],
    summary: variable.summary,
  };
}
