// What is known at one point in following a routine, and what has been found so far.

import ts from 'typescript';
import { isNumber, membersOf, type Place, variablesAt } from './places.ts';
import { constantValueOf, type Definition, declarationOf } from './program.ts';
import { READ, type Verb } from './verbs.ts';

export interface Use {
  readonly verb: Verb;
  /** A variable's flat name, or a routine's. */
  readonly name: string;
  /** Where in the code it happens, and then each call that led there, back to the routine's own function. */
  readonly route: readonly ts.Node[];
}

export interface Findings {
  readonly uses: Use[];
  /** The routine's function, then the functions and constants that it needs, in the order in which they are met. */
  readonly definitions: Set<Definition>;
  /** The places that each name in that code was found to stand for. */
  readonly meanings: Map<ts.Node, Set<Place>>;
}

export interface Scope {
  readonly findings: Findings;
  readonly calls: readonly ts.Node[];
  readonly running: readonly Definition[];
  readonly locals: Map<ts.Node, Place[]>;
  /** The parameters that were given a constant, which may go on to pick one member of several. */
  readonly keys: Map<ts.Node, string | undefined>;
  readonly returned: Place[];
}

export interface Argument {
  readonly places: Place[];
  readonly key?: string;
}

export function note(verbs: Verb[], names: string[], node: ts.Node, { findings, calls }: Scope): void {
  for (const verb of verbs)
    for (const name of names) findings.uses.push({ verb, name, route: [node, ...calls] });
}

/** Notes what a name stands for. If that is a number, naming it was reading it, and nothing is passed on. */
export function reach(places: Place[], node: ts.Node, scope: Scope, verbs = READ): Place[] {
  const { meanings } = scope.findings;
  if (places.length > 0) meanings.set(node, new Set([...(meanings.get(node) ?? []), ...places]));
  note(verbs, places.filter(isNumber).flatMap(variablesAt), node, scope);
  return places.filter((place) => !isNumber(place));
}

export function bind(
  local: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement,
  places: Place[],
  scope: Scope,
): void {
  if (!ts.isObjectBindingPattern(local.name)) return void scope.locals.set(local, places);
  for (const element of local.name.elements) {
    const key = element.propertyName ?? element.name;
    const members = places.flatMap((place) => membersOf(place, key.getText()));
    bind(element, reach(members, key, scope), scope);
  }
}

export function keyOf(node: ts.Expression, { keys }: Scope): string | undefined {
  return ts.isIdentifier(node) ? keys.get(declarationOf(node) ?? node) : constantValueOf(node);
}
