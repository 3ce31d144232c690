// The variables that have pages: every field of the state and every table of the world, under its flat name.

import { readFileSync } from 'node:fs';
import ts from 'typescript';
import type { TableName } from '../../engine/game/index.ts';
import { ALL_FIELDS, type Field } from '../../engine/replay/index.ts';
import { TABLE_NAMES } from '../../engine/world/index.ts';
import { docOf } from './doc-comment.ts';
import { type OriginalSymbol, symbolsOfKind } from './symbols.ts';
import { componentNote } from './variable-facts.ts';

export interface Variable {
  readonly name: string;
  readonly summary: string;
  readonly group: string;
  /** A variable is a field, a table or, where the state starts with a copy of a table, both. */
  readonly field?: Field;
  readonly table?: TableName;
  /** The original's bytes or tables that hold it, in order of address. None, if it is the engine's own. */
  readonly symbols: readonly OriginalSymbol[];
}

/** The interfaces that declare the variables, and the heading under which each one's are listed. */
export const GROUPS: Record<string, string> = {
  PlaneState: 'The plane',
  CockpitState: 'The cockpit',
  DashboardState: 'The dashboard',
  GeometryState: 'Geometry',
  ViewState: 'The view',
  ThemeState: 'Aliens and scores',
  State: 'Time and chance',
  World: 'The world’s tables',
};

/** Where the original's names are not simply ours with Lo, Hi, Top or Bot on the end. */
const HELD_IN: Record<string, RegExp> = {
  liftFactor: /^forceFactor$/,
  dragFactor: /^forceFactor$/,
  flapsLiftFactor: /^forceFactor$/,
  indicatorLines: /^indicatorLine[A-Z]$/,
  rudderBar: /^yJoyCoord$/,
  thrustBar: /^xJoyCoord$/,
  lineBuffer1: /^lineBuffer([A-Z]|1Count)$/,
  lineBuffer2: /^lineBuffer([A-Z]|2Count)$/,
  linesToShow: /^linesToShow(End|Pointer)?$/,
  linesToHide: /^linesToHide(End|Pointer)?$/,
};

function symbolsHolding(name: string): OriginalSymbol[] {
  const pattern = HELD_IN[name] ?? new RegExp(`^${name}(Lo|Hi|Top|Bot)?$`);
  return symbolsOfKind('variable').filter((symbol) => pattern.test(symbol.name));
}

function membersIn(file: string): { key: string; summary: string; group: string }[] {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
  return source.statements.filter(ts.isInterfaceDeclaration).flatMap(({ name, members }) =>
    members.map((member) => ({
      key: member.name?.getText() ?? '',
      summary: docOf(member).summary,
      group: GROUPS[name.text],
    })),
  );
}

function allVariables(): Variable[] {
  const tableNamed = (name: string): TableName | undefined => TABLE_NAMES.find((table) => table === name);
  const fields = membersIn('engine/game/state.ts').flatMap(({ key, ...member }) =>
    ALL_FIELDS.filter(({ path }) => path[0] === key).map((field) => ({
      ...member,
      summary: [member.summary, componentNote(field)].join(' ').trim(),
      name: field.name,
      field,
    })),
  );
  // Where a name is both, the table's description wins, since it is of that axis alone.
  const tables = membersIn('engine/game/tables.ts').map(({ key, ...member }) => ({
    ...member,
    name: key,
    field: ALL_FIELDS.find(({ name }) => name === key),
  }));
  return [...fields.filter(({ name }) => !tableNamed(name)), ...tables].map((variable) => ({
    ...variable,
    table: tableNamed(variable.name),
    symbols: symbolsHolding(variable.name),
  }));
}

/** By flat name, in the order in which the engine declares them. */
export const VARIABLES: ReadonlyMap<string, Variable> = new Map(
  allVariables().map((variable) => [variable.name, variable]),
);

/** By flat name, and by the names of the original's bytes too: `xPointHi` gives `xPoint`. */
export const VARIABLES_BY_ANY_NAME: ReadonlyMap<string, Variable> = new Map([
  // Where several share one of the original's tables, the first of them takes its name.
  ...[...VARIABLES.values()]
    .reverse()
    .flatMap((variable) => variable.symbols.map(({ name }) => [name, variable] as const)),
  ...VARIABLES,
]);

export function findVariable(name: string): Variable | undefined {
  return VARIABLES_BY_ANY_NAME.get(name);
}
