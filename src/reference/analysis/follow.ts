// Follows a routine through every branch, and into all its steps, tests and helpers, but not into other routines.
// It runs the code in outline: all that it knows of a value is which places in the game it may be.

import ts from 'typescript';
import { GAME, membersOf, type Place, variablesAt } from './places.ts';
import { type Definition, declarationOf, definitionsOf, tagOfDefinition } from './program.ts';
import { type Argument, bind, type Findings, keyOf, note, reach, type Scope } from './scope.ts';
import { assignmentBy, READ, verbsOfMethod } from './verbs.ts';

type Member = ts.PropertyAccessExpression | ts.ElementAccessExpression;

export function follow(routine: ts.FunctionDeclaration): Findings {
  const findings: Findings = { uses: [], definitions: new Set(), meanings: new Map() };
  const outside: Scope = {
    findings,
    calls: [],
    running: [],
    locals: new Map(),
    keys: new Map(),
    returned: [],
  };
  enter(routine, routine.parameters[0]?.name.getText() === GAME ? [{ places: [GAME] }] : [], outside);
  return findings;
}

/** Evaluates something whose value goes where it cannot be followed, and so counts as read in full. */
function consume(node: ts.Node, scope: Scope, verbs = READ): void {
  const places = isMember(node) ? evaluateMember(node, scope, verbs) : evaluate(node, scope);
  note(verbs, places.flatMap(variablesAt), node, scope);
}

function enter(definition: Definition, args: Argument[], caller: Scope, call?: ts.Node): Place[] {
  if (caller.running.includes(definition)) return [];
  caller.findings.definitions.add(definition);
  const calls = call ? [call, ...caller.calls] : caller.calls;
  const scope = {
    ...caller,
    calls,
    running: [...caller.running, definition],
    locals: new Map(),
    keys: new Map(),
    returned: [],
  };
  if (ts.isVariableDeclaration(definition)) {
    if (definition.initializer) evaluate(definition.initializer, scope);
  } else if (definition.body) {
    for (const [index, parameter] of definition.parameters.entries()) {
      bind(parameter, args[index]?.places ?? [], scope);
      scope.keys.set(parameter, args[index]?.key);
    }
    evaluate(definition.body, scope);
  }
  return scope.returned;
}

function isMember(node: ts.Node): node is Member {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

function evaluateMember(node: Member, scope: Scope, verbs = READ): Place[] {
  const holders = evaluate(node.expression, scope);
  if (ts.isElementAccessExpression(node)) consume(node.argumentExpression, scope);
  if (holders.length === 0) return [];
  const key = ts.isPropertyAccessExpression(node) ? node.name.text : keyOf(node.argumentExpression, scope);
  return reach(
    holders.flatMap((holder) => membersOf(holder, key)),
    node,
    scope,
    verbs,
  );
}

/** A name, perhaps being called. Another routine is noted and left alone; anything else of the engine's is entered. */
function evaluateName(name: ts.Identifier, args: readonly ts.Expression[], scope: Scope): Place[] {
  const definitions = definitionsOf(name);
  const routines = definitions
    .map(tagOfDefinition)
    .flatMap((tag) => (tag?.kind === 'routine' ? tag.name : []));
  if (definitions.length > 0 && routines.length === 0) {
    const values = args.map((argument) => ({
      places: evaluate(argument, scope),
      key: keyOf(argument, scope),
    }));
    return definitions.flatMap((definition) => enter(definition, values, scope, name));
  }
  for (const argument of args) consume(argument, scope);
  note(['calls'], routines, name, scope);
  return reach(scope.locals.get(declarationOf(name) ?? name) ?? [], name, scope);
}

function evaluateCall({ expression: callee, arguments: args }: ts.CallExpression, scope: Scope): Place[] {
  if (ts.isIdentifier(callee)) return evaluateName(callee, args, scope);
  if (ts.isPropertyAccessExpression(callee))
    consume(callee.expression, scope, verbsOfMethod(callee.name.text));
  for (const argument of args) consume(argument, scope);
  return [];
}

/** The tables, lists and vectors of the game that a piece of code may come to. */
function evaluate(node: ts.Node, scope: Scope): Place[] {
  if (ts.isIdentifier(node)) return evaluateName(node, [], scope);
  if (isMember(node)) return evaluateMember(node, scope);
  if (ts.isCallExpression(node)) return evaluateCall(node, scope);
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) return evaluate(node.expression, scope);
  if (ts.isConditionalExpression(node)) {
    consume(node.condition, scope);
    return [...evaluate(node.whenTrue, scope), ...evaluate(node.whenFalse, scope)];
  }
  if (ts.isVariableDeclaration(node)) {
    bind(node, node.initializer ? evaluate(node.initializer, scope) : [], scope);
  } else if (ts.isReturnStatement(node) && node.expression) {
    scope.returned.push(...evaluate(node.expression, scope));
  } else if (!ts.isTypeNode(node)) {
    const [target, verbs] = assignmentBy(node) ?? [];
    ts.forEachChild(node, (child) => consume(child, scope, child === target ? verbs : READ));
  }
  return [];
}
