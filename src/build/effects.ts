// Finds the writes in a statement of the engine, and refuses any that the tracer could not report truly.

import ts from 'typescript';

const MUTATORS = new Set([
  'push',
  'pop',
  'shift',
  'unshift',
  'splice',
  'sort',
  'reverse',
  'fill',
  'set',
  'copyWithin',
]);

export interface Effects {
  calls: boolean;
  /** For each write, the source of the arguments for `probe.wrote`. */
  writes: string[];
}

/** Whether a statement calls anything, and what it writes, leaving out the statements inside it. */
export function effectsOf(statement: ts.Node): Effects {
  const effects: Effects = { calls: false, writes: [] };
  function search(node: ts.Node): void {
    if (ts.isStatement(node) || ts.isBlock(node)) return;
    effects.calls ||= ts.isCallExpression(node);
    const write = writtenBy(node);
    if (write) {
      const alone = ts.isExpressionStatement(statement) || ts.isVariableStatement(statement);
      if (!alone || ts.findAncestor(node, (it) => (it === statement ? 'quit' : ts.isFunctionLike(it)))) {
        fail(node, 'The tracer would miss this write. Make it a statement of its own.');
      }
      effects.writes.push(write.map(repeatable).join());
    }
    ts.forEachChild(node, search);
  }
  ts.forEachChild(statement, search);
  return effects;
}

/** The place written, if this expression assigns to a member or changes an array. */
function writtenBy(node: ts.Node): (ts.Expression | string)[] | undefined {
  if (ts.isCallExpression(node)) {
    const callee = node.expression;
    if (!ts.isPropertyAccessExpression(callee) || !MUTATORS.has(callee.name.text)) return undefined;
    return [callee.expression, ...(callee.name.text === 'fill' ? node.arguments.slice(1) : [])];
  }
  const target = assignedBy(node);
  if (target && ts.isPropertyAccessExpression(target))
    return [target.expression, JSON.stringify(target.name.text)];
  if (target && ts.isElementAccessExpression(target)) return [target.expression, target.argumentExpression];
  return undefined;
}

function assignedBy(node: ts.Node): ts.Expression | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
  }
  if (ts.isPostfixUnaryExpression(node) || ts.isPrefixUnaryExpression(node)) {
    return node.operator === PlusPlusToken || node.operator === MinusMinusToken ? node.operand : undefined;
  }
  return undefined;
}

/** The place of a write is worked out a second time for the probe, so doing that must change nothing. */
function repeatable(expression: ts.Expression | string): string {
  if (typeof expression === 'string') return expression;
  const hasEffect = (node: ts.Node): boolean =>
    ts.isCallExpression(node) || assignedBy(node) !== undefined || ts.forEachChild(node, hasEffect) === true;
  if (hasEffect(expression)) fail(expression, 'The place of a write cannot hold a call. Work it out first.');
  return expression.getText();
}

export function fail(node: ts.Node, message: string): never {
  const file = node.getSourceFile();
  throw new Error(
    `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${message}`,
  );
}
