// The sentences that tie a variable's page to the code, and to the pages of its relations.

import { VARIABLES, type Variable } from './variables.ts';

const AND = new Intl.ListFormat('en-GB');

function listOf(names: readonly string[]): string {
  return AND.format(names.map((name) => `\`${name}\``));
}

/** How the code spells it, such as `game.point.x`. */
function spellingOf({ name, field }: Variable): string {
  const path = field?.path ?? ['world', name];
  return `game${path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('')}`;
}

/** A paragraph, in which `backticks` mark code. */
export function notesOn(variable: Variable): string {
  const { name, field, table, symbols } = variable;
  const others = [...VARIABLES.values()].filter((other) => other !== variable);
  const siblings = others.filter((other) => field && other.field?.path[0] === field.path[0]);
  const sources = others.filter(
    (other) => other.table && symbols.some((symbol) => symbol.name === other.name),
  );
  const copy = others.find((other) => table && other.symbols.some((symbol) => symbol.name === name));
  const sentences = [
    `In the engine’s code it is \`${spellingOf(variable)}\`.`,
    siblings.length > 0 && `It goes with ${listOf(siblings.map((other) => other.name))}.`,
    sources.length > 0 &&
      `At power-on it is filled from the world’s ${listOf(sources.map((other) => other.name))}.`,
    copy && `At power-on it is copied into \`${copy.name}\`, and the routines read and write that.`,
    field && table && 'That is a copy of the world’s table, taken at power-on.',
  ];
  return sentences.filter(Boolean).join(' ');
}
