// The game's source as the TypeScript compiler sees it, which is how a name is followed to what it names.

import { relative } from 'node:path';
import ts from 'typescript';
import type { Declaration } from '../../build/engine-index.ts';
import { type Tag, tagOf } from '../../build/tags.ts';

/** A function or constant at the top level of one of the engine's files. */
export type Definition = ts.FunctionDeclaration | ts.VariableDeclaration;

// Names are all that is wanted, so the slow part of a program, the standard library's types, is left out.
const program = ts.createProgram(['engine/game/main-loop.ts', 'engine/game/power-on.ts'], {
  noLib: true,
  types: [],
  target: ts.ScriptTarget.Latest,
  module: ts.ModuleKind.Preserve,
});
const checker = program.getTypeChecker();

/** Where a name is declared, through any imports. */
export function declarationOf(name: ts.Identifier): ts.Declaration | undefined {
  const symbol = ts.isShorthandPropertyAssignment(name.parent)
    ? checker.getShorthandAssignmentValueSymbol(name.parent)
    : checker.getSymbolAtLocation(name);
  const isImport = symbol && symbol.flags & ts.SymbolFlags.Alias;
  return (isImport ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
}

export function isDefinition(node: ts.Node): node is Definition {
  if (ts.isFunctionDeclaration(node)) return ts.isSourceFile(node.parent);
  return ts.isVariableDeclaration(node) && ts.isSourceFile(node.parent.parent.parent);
}

/** What a name may call or stand for. That is one thing, unless it is a local choice: `lit ? lightPixel : clearPixel`. */
export function definitionsOf(node: ts.Node): Definition[] {
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(definitionsOf);
  const declaration = ts.isIdentifier(node) ? declarationOf(node) : undefined;
  if (!declaration) return [];
  if (isDefinition(declaration)) return [declaration];
  const choice = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  return choice ? definitionsOf(choice).filter(ts.isFunctionDeclaration) : [];
}

export function tagOfDefinition(definition: Definition): Tag | undefined {
  return ts.isFunctionDeclaration(definition) ? tagOf(definition) : undefined;
}

/** The value of an expression that can have only one, such as `Pair.rudder`. */
export function constantValueOf(node: ts.Expression): string | undefined {
  if (!ts.isPropertyAccessExpression(node) && !ts.isLiteralExpression(node)) return undefined;
  const type = checker.getTypeAtLocation(node);
  return type.isLiteral() ? String(type.value) : undefined;
}

export function functionOf({ file, name }: Declaration): ts.FunctionDeclaration {
  const functions = program.getSourceFile(file)?.statements.filter(ts.isFunctionDeclaration);
  const found = functions?.find((each) => each.name?.text === name);
  if (!found) throw new Error(`${file} is not part of the game: nothing in the main loop leads to ${name}.`);
  return found;
}

export function nameOf(definition: Definition): string {
  return definition.name?.getText() ?? '';
}

/** Its path from the top of the project. */
export function fileOf(node: ts.Node): string {
  return relative('.', node.getSourceFile().fileName).replaceAll('\\', '/');
}

/** Counted from 1. */
export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

export function isConstant(definition: Definition): boolean {
  return ts.isVariableDeclaration(definition);
}

/** The names of a function's parameters, without the game. */
export function parametersOf({ parameters }: ts.FunctionDeclaration): string[] {
  return parameters.map(({ name }) => name.getText()).filter((name) => name !== 'game');
}
