// Every top-level function and constant of the engine, found with the TypeScript compiler's parser.

import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { isInTheGame } from './game-folder.ts';
import { unknownName } from './suggest.ts';
import { tagOf } from './tags.ts';

export interface Declaration {
  readonly name: string;
  /** Its path from the top of the project. */
  readonly file: string;
  /** The line on which `text` starts, from 1. */
  readonly firstLine: number;
  /** How many lines of `text` are the doc comment. */
  readonly commentLines: number;
  readonly text: string;
  readonly node: ts.FunctionDeclaration | ts.VariableStatement;
}

function declarationsIn(file: string): Declaration[] {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
  const lineOf = (position: number): number => source.getLineAndCharacterOfPosition(position).line + 1;
  return source.statements.flatMap((node) => {
    if (!ts.isFunctionDeclaration(node) && !ts.isVariableStatement(node)) return [];
    const name = ts.isFunctionDeclaration(node) ? node.name : node.declarationList.declarations[0].name;
    if (!name || !ts.isIdentifier(name)) return [];
    const start = node.getStart(source, true);
    const firstLine = lineOf(start);
    const commentLines = lineOf(node.getStart(source)) - firstLine;
    return { name: name.text, file, firstLine, commentLines, text: source.text.slice(start, node.end), node };
  });
}

/** Where a name is used twice, the game's wins. */
function precedence({ file, node }: Declaration): number {
  const isTraced = ts.isFunctionDeclaration(node) && tagOf(node) !== undefined;
  return Number(isTraced) * 2 + Number(isInTheGame(file));
}

let index: Map<string, Declaration> | undefined;

/** The engine's declarations by name. */
export function engineIndex(): ReadonlyMap<string, Declaration> {
  index ??= new Map(
    ts.sys
      .readDirectory('engine', ['.ts'])
      .flatMap(declarationsIn)
      .sort((a, b) => precedence(a) - precedence(b))
      .map((declaration) => [declaration.name, declaration]),
  );
  return index;
}

/** Fails, with a suggestion, if the engine has nothing of that name. */
export function findDeclaration(name: string): Declaration {
  const found = engineIndex().get(name);
  if (!found) throw unknownName('function or constant in the engine', name, engineIndex().keys());
  return found;
}
