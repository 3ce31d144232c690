// What each kind of expression does to the thing that it names.

import ts from 'typescript';

export type Verb = 'reads' | 'writes' | 'calls';

export const READ: Verb[] = ['reads'];
const WRITE: Verb[] = ['writes'];
const UPDATE: Verb[] = ['reads', 'writes'];

/** What a method of an array does to that array. */
export function verbsOfMethod(method: string): Verb[] {
  if (['push', 'unshift', 'splice', 'fill', 'set'].includes(method)) return WRITE;
  return ['pop', 'shift', 'sort', 'reverse', 'copyWithin'].includes(method) ? UPDATE : READ;
}

/** The thing that a node assigns to, and whether it reads that first. */
export function assignmentBy(node: ts.Node): [ts.Node, Verb[]] | undefined {
  const { FirstAssignment, LastAssignment, EqualsToken, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    if (kind >= FirstAssignment && kind <= LastAssignment)
      return [node.left, kind === EqualsToken ? WRITE : UPDATE];
  } else if (ts.isPostfixUnaryExpression(node) || ts.isPrefixUnaryExpression(node)) {
    if (node.operator === PlusPlusToken || node.operator === MinusMinusToken) return [node.operand, UPDATE];
  }
  return undefined;
}
