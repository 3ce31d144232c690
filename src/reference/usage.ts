// Who calls, reads and writes what, for the whole game.

import ts from 'typescript';
import { follow } from './analysis/follow.ts';
import { type Definition, functionOf, isDefinition, tagOfDefinition } from './analysis/program.ts';
import type { Findings, Use } from './analysis/scope.ts';
import type { Verb } from './analysis/verbs.ts';
import { ROUTINES } from './routines.ts';

/** One routine's dealings with one variable or other routine. */
export interface Relation {
  readonly routine: string;
  /** Which part of MainLoop, if that is the routine. */
  readonly part?: number;
  readonly name: string;
  /** Where it happens in the routine's own code, even if a shared helper does the work. */
  readonly sites: ts.Node[];
}

let everyRoutine: Map<string, Findings> | undefined;

function allFindings(): Map<string, Findings> {
  everyRoutine ??= new Map(
    [...ROUTINES.values()].flatMap(({ name, declaration }) =>
      declaration ? [[name, follow(functionOf(declaration))] as const] : [],
    ),
  );
  return everyRoutine;
}

export function findingsOf(routine: string): Findings {
  return allFindings().get(routine) ?? { uses: [], definitions: new Set(), meanings: new Map() };
}

export function definitionAround(node: ts.Node): Definition {
  return ts.findAncestor(node, isDefinition) as Definition;
}

/** The routines whose code needs a function or constant. */
export function routinesNeeding(definition: Definition): string[] {
  return [...allFindings()]
    .filter(([, { definitions }]) => definitions.has(definition))
    .map(([name]) => name);
}

/** A routine's own are its parts, steps and tests, what shares its file, and the functions that nothing else needs. */
export function belongsTo(routine: string, definition: Definition): boolean {
  const [own] = findingsOf(routine).definitions;
  if (tagOfDefinition(definition) || definition.getSourceFile() === own.getSourceFile()) return true;
  return ts.isFunctionDeclaration(definition) && routinesNeeding(definition).length === 1;
}

function partOf({ route }: Use): number | undefined {
  return route.map((node) => tagOfDefinition(definitionAround(node))?.part).find(Boolean);
}

function relationsFrom(routine: string, uses: readonly Use[]): Relation[] {
  const relations = new Map<string, Relation>();
  for (const use of uses) {
    const part = partOf(use);
    const key = `${part} ${use.name}`;
    const relation = relations.get(key) ?? { routine, part, name: use.name, sites: [] };
    const site = use.route.find((node) => belongsTo(routine, definitionAround(node)));
    if (site) relation.sites.push(site);
    relations.set(key, relation);
  }
  return [...relations.values()];
}

/** What a routine calls, reads or writes, in the order of its code. */
export function whatItDoes(routine: string, verb: Verb): Relation[] {
  return relationsFrom(
    routine,
    findingsOf(routine).uses.filter((use) => use.verb === verb),
  );
}

export function namesUsedBy(routine: string, verb: Verb): string[] {
  return [...new Set(findingsOf(routine).uses.flatMap((use) => (use.verb === verb ? use.name : [])))];
}

/** The routines that call a routine, or read or write a variable, from A to Z. */
export function who(verb: Verb, name: string): Relation[] {
  return [...allFindings()].flatMap(([routine, { uses }]) =>
    relationsFrom(
      routine,
      uses.filter((use) => use.verb === verb && use.name === name),
    ),
  );
}
