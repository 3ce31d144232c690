// Everything that search can find by name or address, gathered while the site is built.

import { partPath, routinePath, variablePath } from '../../components/kit/links/paths.ts';
import { OBJECT_COUNT, POINT_COUNT } from '../../engine/game/index.ts';
import { VARIABLE_LABELS } from '../../engine/machine/index.ts';
import { PART_ADDRESSES } from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';
import { namesOf, termPath } from '../glossary/lookup.ts';
import { TERMS, type Term } from '../glossary/terms.ts';
import { nameOf, tagOfDefinition } from '../reference/analysis/program.ts';
import { docOf } from '../reference/doc-comment.ts';
import { extentsOfRoutine } from '../reference/extents.ts';
import { PARTS, ROUTINES, type Routine } from '../reference/routines.ts';
import { type OriginalSymbol, SYMBOLS } from '../reference/symbols.ts';
import { findingsOf } from '../reference/usage.ts';
import { ENTRY_WITHIN_SYMBOL, entryCountOf } from '../reference/variable-facts.ts';
import { findVariable, VARIABLES, type Variable } from '../reference/variables.ts';
import type { Entry, SearchIndex } from './entry.ts';

/** A variable's size is its label's, unless the engine knows that a table runs on under other names. */
function sizeOfVariable(name: string): number {
  const variable = findVariable(name);
  if (variable && /(End|Pointer|Count)$/.test(name)) return 1;
  const isPlain = variable && name.startsWith(variable.name) && variable.field?.shape !== 'strokes';
  if (isPlain) return entryCountOf(variable);
  const label = VARIABLE_LABELS.find((each) => each.name === name);
  return label ? label.end - label.start : 1;
}

function variableEntry({ name, table, summary }: Variable): Entry {
  return { name, kind: table ? 'world table' : 'variable', href: variablePath(name), summary };
}

/** One entry from where the routine is entered, and one for any of its bytes that lie before that, or apart. */
function routineEntries(routine: Routine): Entry[] {
  const { name, address, summary } = routine;
  const [first, ...others] = extentsOfRoutine(routine);
  const entry = { name, href: routinePath(name), summary, isCode: true, isStartUp: first.startUp };
  const pieces = [{ start: first.start, end: address }, ...others].filter(({ start, end }) => end > start);
  return [
    {
      ...entry,
      kind: first.startUp ? 'routine of the loader' : 'routine',
      address,
      size: first.end - address,
    },
    ...pieces.map(({ start, end }) => ({
      ...entry,
      kind: 'piece of a routine',
      address: start,
      size: end - start,
    })),
  ];
}

function symbolEntries(symbol: OriginalSymbol): Entry | Entry[] {
  const { name, kind, address, page } = symbol;
  const routine = ROUTINES.get(name);
  if (routine) return routineEntries(routine);
  const place = { name, address, size: sizeOfVariable(name) };
  const variable = findVariable(name);
  if (!variable) return { ...place, kind, href: page, outside: true };
  const entry = { ...variableEntry(variable), ...place };
  return variable.name === name ? entry : { ...entry, kind: `holds ${variable.name}` };
}

/** The variables that have no symbol of their own name. */
function otherVariableEntries(): Entry[] {
  return [...VARIABLES.values()]
    .filter(({ name, symbols }) => !symbols.some((symbol) => symbol.name === name))
    .map((variable) => {
      const within = ENTRY_WITHIN_SYMBOL[variable.name];
      return {
        ...variableEntry(variable),
        ...(within && { address: variable.symbols[0].address + within, size: 1 }),
      };
    });
}

function partEntries(loop: Entry): Entry[] {
  const ends = [...PART_ADDRESSES.slice(1), Number(loop.address) + Number(loop.size)];
  return PARTS.flatMap(({ part, summary, declaration }, index) => {
    const address = PART_ADDRESSES[index];
    const entry = { href: partPath(part), summary };
    return [
      {
        ...entry,
        name: `MainLoop, part ${part}`,
        kind: 'part',
        isCode: true,
        address,
        size: ends[index] - address,
      },
      { ...entry, name: declaration.name, kind: `part ${part} of MainLoop` },
    ];
  });
}

function stepEntries(routine: string): Entry[] {
  return [...findingsOf(routine).definitions].flatMap((definition) => {
    const kind = tagOfDefinition(definition)?.kind;
    if (kind !== 'step' && kind !== 'test') return [];
    const name = nameOf(definition);
    return {
      name,
      kind: `${kind} of ${routine}`,
      href: routinePath(routine, name),
      summary: docOf(definition).summary,
    };
  });
}

function termEntries(term: Term): Entry[] {
  return namesOf(term).map((name) => ({ name, kind: 'glossary', href: termPath(term), summary: term.idea }));
}

export function buildSearchIndex(): SearchIndex {
  const symbols = SYMBOLS.flatMap(symbolEntries);
  const entries = [
    ...otherVariableEntries(),
    ...symbols,
    ...symbols.filter(({ name }) => name === 'MainLoop').flatMap(partEntries),
    ...[...ROUTINES.keys()].flatMap(stepEntries),
    ...TERMS.flatMap(termEntries),
  ];
  return {
    entries: entries.map((entry) => ({ ...entry, summary: entry.summary?.replaceAll('`', '') })),
    counts: { line: ACORNSVILLE.numberOfLines[0], point: POINT_COUNT, object: OBJECT_COUNT },
  };
}
