// Everything that search can find by name or address, gathered while the site is built.

import { partPath, routinePath, variablePath } from '../../components/kit/links/paths.ts';
import { OBJECT_COUNT, POINT_COUNT } from '../../engine/game/tables.ts';
import { PART_ADDRESSES } from '../../engine/trace/measurements.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';
import { nameOf, tagOfDefinition } from '../reference/analysis/program.ts';
import { docOf } from '../reference/doc-comment.ts';
import { PARTS, ROUTINES } from '../reference/routines.ts';
import { type OriginalSymbol, SYMBOLS } from '../reference/symbols.ts';
import { findingsOf } from '../reference/usage.ts';
import { ENTRY_WITHIN_SYMBOL, entryCountOf } from '../reference/variable-facts.ts';
import { findVariable, VARIABLES, type Variable } from '../reference/variables.ts';
import type { Entry, SearchIndex } from './entry.ts';

/** The program ends where the screen begins. Entry alone lies beyond. */
const SCREEN = 0x5800;
const ENTRY_SIZE = 0x49;
/** The longest table of the original is the sine's. */
const LONGEST_TABLE = 257;

/** These run before the game does, in memory that then becomes its variables. */
const LOADER = [
  'SetupScreen',
  'DrawCanopy',
  'VduPoint',
  'VduMove',
  'VduDraw',
  'VduPlot',
  'DrawRivet',
  'ClearRows',
];

/** A symbol is taken to run up to the next, unless it is a variable whose length the engine knows. */
function sizeOf({ name, kind, address }: OriginalSymbol): number {
  const variable = kind === 'variable' ? findVariable(name) : undefined;
  if (variable && /(End|Pointer|Count)$/.test(name)) return 1;
  const isPlain = variable && name.startsWith(variable.name) && variable.field?.shape !== 'strokes';
  if (isPlain) return entryCountOf(variable);
  if (address > SCREEN) return ENTRY_SIZE;
  const next = SYMBOLS.find(
    (other) => other.address > address && LOADER.includes(other.name) === LOADER.includes(name),
  );
  const gap = Math.min(next?.address ?? address + 1, SCREEN) - address;
  return kind === 'variable' ? Math.min(gap, LONGEST_TABLE) : gap;
}

function variableEntry({ name, table, summary }: Variable): Entry {
  return { name, kind: table ? 'world table' : 'variable', href: variablePath(name), summary };
}

function symbolEntry(symbol: OriginalSymbol): Entry {
  const { name, kind, address, page } = symbol;
  const place = { name, address, size: sizeOf(symbol) };
  const routine = ROUTINES.get(name);
  if (routine) return { ...place, kind, href: routinePath(name), summary: routine.summary };
  const variable = findVariable(name);
  if (!variable)
    return {
      ...place,
      kind: LOADER.includes(name) ? 'routine of the loader' : kind,
      href: page,
      outside: true,
    };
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
      { ...entry, name: `MainLoop, part ${part}`, kind: 'part', address, size: ends[index] - address },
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

export function buildSearchIndex(): SearchIndex {
  const symbols = SYMBOLS.map(symbolEntry);
  const entries = [
    ...otherVariableEntries(),
    ...symbols,
    ...symbols.filter(({ name }) => name === 'MainLoop').flatMap(partEntries),
    ...[...ROUTINES.keys()].flatMap(stepEntries),
  ];
  return {
    entries: entries.map((entry) => ({ ...entry, summary: entry.summary?.replaceAll('`', '') })),
    counts: { line: ACORNSVILLE.numberOfLines[0], point: POINT_COUNT, object: OBJECT_COUNT },
  };
}
