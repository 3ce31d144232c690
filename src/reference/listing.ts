// A function or constant as it is printed on a routine's page: highlighted, with its names made into links.

import ts from 'typescript';
import { tokenHtml, tokensOf } from '../build/highlight.ts';
import { isNumber, variablesAt } from './analysis/places.ts';
import {
  type Definition,
  declarationOf,
  fileOf,
  isDefinition,
  lineOf,
  nameOf,
  tagOfDefinition,
} from './analysis/program.ts';
import { type Mention, routineMention, variableMention } from './mentions.ts';
import { findingsOf } from './usage.ts';

/** Another page, with its preview, or an anchor on this one. */
export type Target = Mention | string;

export interface Piece {
  html: string;
  readonly target?: Target;
}

export interface Line {
  readonly number: number;
  readonly anchor: string;
  readonly indent: number;
  readonly pieces: readonly Piece[];
}

interface Link {
  readonly start: number;
  readonly end: number;
  readonly target: Target;
}

/** `L32` for a line of the routine's own file, and `points-L12` for any other. */
export function lineAnchor(routine: string, node: ts.Node, line = lineOf(node)): string {
  const [own] = findingsOf(routine).definitions;
  const file = fileOf(node).replace(/^.*\/|\.ts$/g, '');
  return node.getSourceFile() === own.getSourceFile() ? `L${line}` : `${file}-L${line}`;
}

/** The line that holds a piece of code. A call whose arguments all come on later lines is given whole. */
export function excerptAt(node: ts.Node): string {
  const line = node.getSourceFile().text.split('\n')[lineOf(node) - 1].trim();
  if (!line.endsWith('(') || !ts.isCallExpression(node.parent)) return line;
  return node.parent
    .getText()
    .replace(/\(\s+/g, '(')
    .replace(/,\s+\)/g, ')')
    .replace(/\s+/g, ' ');
}

function definitionLink(routine: string, name: ts.Identifier): Link | undefined {
  const definition = declarationOf(name);
  if (!definition || !isDefinition(definition) || definition.name === name) return undefined;
  const tag = tagOfDefinition(definition);
  const isOnPage = findingsOf(routine).definitions.has(definition);
  const target = isOnPage ? `#${nameOf(definition)}` : tag && routineMention(tag.name);
  return target ? { start: name.getStart(), end: name.end, target } : undefined;
}

/** `game.point.x` links to xPoint, and a whole vector to its first member. What may be several things is left plain. */
function variableLink(routine: string, node: ts.Identifier | ts.PropertyAccessExpression): Link | undefined {
  const { meanings } = findingsOf(routine);
  const placesOf = (of: ts.Node): string[] => [...(meanings.get(of) ?? [])];
  const [place, ...others] = placesOf(node);
  if (!place || others.length > 0 || variablesAt(place).length === 0) return undefined;
  const narrows = !isNumber(place) && variablesAt(place).length > 1 && placesOf(node.parent).length === 1;
  const [name] = variablesAt(narrows ? placesOf(node.parent)[0] : place);
  return {
    start: (ts.isIdentifier(node) ? node : node.name).getStart(),
    end: narrows && ts.isPropertyAccessExpression(node.parent) ? node.parent.end : node.end,
    target: variableMention(name),
  };
}

function linksIn(routine: string, node: ts.Node): Link[] {
  const links = node.getChildren().flatMap((child) => (ts.isJSDoc(child) ? [] : linksIn(routine, child)));
  const isLength = ts.isPropertyAccessExpression(node) && node.name.text === 'length';
  if (ts.isIdentifier(node))
    links.push(...[definitionLink(routine, node) ?? variableLink(routine, node) ?? []].flat());
  else if (ts.isPropertyAccessExpression(node) && !isLength)
    links.push(...[variableLink(routine, node) ?? []].flat());
  return links;
}

/** The statement that holds a definition, with its `export const`. */
export function statementOf(definition: Definition): ts.Node {
  return ts.isVariableDeclaration(definition) ? definition.parent.parent : definition;
}

// A shared helper is on many pages, and highlighting is the slow part.
const highlighted = new Map<ts.Node, ReturnType<typeof tokensOf>>();

/** Cuts a line's tokens wherever a link starts or ends, and gathers the runs between. */
function piecesOf(
  tokens: ReturnType<typeof tokensOf>[number],
  origin: number,
  links: readonly Link[],
): Piece[] {
  const pieces: Piece[] = [];
  for (const { content, color, offset } of tokens) {
    for (let done = 0; done < content.length; ) {
      const at = origin + offset + done;
      const link = links.find(({ start, end }) => at >= start && at < end);
      const until = link?.end ?? Math.min(...links.map(({ start }) => start).filter((start) => start > at));
      const text = content.slice(done, done + until - at);
      if (pieces.length === 0 || pieces[pieces.length - 1].target !== link?.target)
        pieces.push({ html: '', target: link?.target });
      pieces[pieces.length - 1].html += tokenHtml({ content: text, color });
      done += text.length;
    }
  }
  return pieces;
}

export function linesOf(routine: string, definition: Definition): Line[] {
  const statement = statementOf(definition);
  const tokens = highlighted.get(statement) ?? tokensOf(statement.getText());
  highlighted.set(statement, tokens);
  const links = linksIn(routine, statement);
  return tokens.map((line, index) => ({
    number: lineOf(statement) + index,
    anchor: lineAnchor(routine, statement, lineOf(statement) + index),
    indent: Math.max(
      0,
      line
        .map(({ content }) => content)
        .join('')
        .search(/\S/),
    ),
    pieces: [...piecesOf(line, statement.getStart(), links), { html: '\n' }],
  }));
}
