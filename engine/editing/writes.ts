// Finds where code writes to an object or an array, and decides how each write can be reported.

import type { AnyNode, MemberExpression } from 'acorn';
import { childrenOf, someNode } from './syntax.ts';

const MUTATORS = [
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
];

/** These write, or give another way to the same memory, out of the tracer's sight. */
const HIDDEN_WAYS = {
  globals: ['Reflect', 'Atomics', 'DataView', 'Proxy', 'eval'],
  members: ['defineProperty', 'defineProperties', 'setPrototypeOf', 'buffer'],
};

/** The name after a dot, or in quotes between brackets. */
function keyOfMember(node: AnyNode): string | undefined {
  if (node.type !== 'MemberExpression') return undefined;
  if (node.property.type === 'Literal') return String(node.property.value);
  return !node.computed && node.property.type === 'Identifier' ? node.property.name : undefined;
}

function isMutator(node: AnyNode): node is MemberExpression {
  return MUTATORS.includes(keyOfMember(node) ?? '');
}

function isObjectAssign(node: AnyNode): boolean {
  if (node.type !== 'MemberExpression' || node.object.type !== 'Identifier') return false;
  return node.object.name === 'Object' && keyOfMember(node) === 'assign';
}

/** What an expression or a loop assigns to. */
export function targetOf(node: AnyNode): AnyNode | undefined {
  if (
    node.type === 'AssignmentExpression' ||
    node.type === 'ForOfStatement' ||
    node.type === 'ForInStatement'
  )
    return node.left;
  const isDelete = node.type === 'UnaryExpression' && node.operator === 'delete';
  return node.type === 'UpdateExpression' || isDelete ? node.argument : undefined;
}

/** The members that are assigned to, however deep in a destructuring pattern. */
function membersIn(target: AnyNode): MemberExpression[] {
  if (target.type === 'MemberExpression') return [target];
  if (target.type === 'AssignmentPattern') return membersIn(target.left);
  if (target.type === 'Property') return membersIn(target.value);
  return /Pattern$|^RestElement$/.test(target.type) ? childrenOf(target).flatMap(membersIn) : [];
}

/** The expressions for the objects that this one node writes to. */
export function containersWrittenBy(node: AnyNode): AnyNode[] {
  if (node.type === 'CallExpression') {
    if (isObjectAssign(node.callee)) return node.arguments.slice(0, 1);
    return isMutator(node.callee) ? [node.callee.object] : [];
  }
  const target = targetOf(node);
  return target ? membersIn(target).map(({ object }) => object) : [];
}

export function isCall({ type }: AnyNode): boolean {
  return type === 'CallExpression' || type === 'NewExpression' || type === 'TaggedTemplateExpression';
}

/**
 * Nearly every write is a statement of its own, to a place that can be worked out again once it is over. Those are
 * reported afterwards, at almost no cost. This gives the write, and the source of the arguments for `probe.wrote`.
 */
export function plainWrite(statement: AnyNode, code: string): { node: AnyNode; place: string } | undefined {
  if (statement.type !== 'ExpressionStatement') return undefined;
  const node = statement.expression;
  const member = node.type === 'CallExpression' ? node.callee : targetOf(node);
  if (member?.type !== 'MemberExpression' || containersWrittenBy(node)[0] !== member.object) return undefined;
  if (node.type === 'AssignmentExpression' && ['||=', '&&=', '??='].includes(node.operator)) return undefined;
  if (childrenOf(node).some((child) => someNode(child, (inner) => targetOf(inner) !== undefined)))
    return undefined;

  const range =
    node.type === 'CallExpression' && keyOfMember(member) === 'fill' ? node.arguments.slice(1) : [];
  const keys = node.type === 'CallExpression' ? range : member.computed ? [member.property] : [];
  const parts = [member.object, ...keys];
  if (range.length === 1 || parts.some((part) => someNode(part, isCall))) return undefined;
  // In `table[game.index] = next(game)`, the call may have moved the index.
  const hasCall = childrenOf(node).some((child) => someNode(child, isCall));
  if (hasCall && keys.some((key) => someNode(key, ({ type }) => type === 'MemberExpression')))
    return undefined;

  const texts = parts.map(({ start, end }) => `(${code.slice(start, end)})`);
  if (texts.some((text) => text.includes('\n'))) return undefined;
  if (node.type !== 'CallExpression' && !member.computed) texts.push(JSON.stringify(keyOfMember(member)));
  return { node, place: texts.join() };
}

/** Why a write by way of this node would go unreported, if it would. */
export function hiddenWrite(node: AnyNode, parent: AnyNode, grandparent?: AnyNode): string | undefined {
  const key = keyOfMember(node);
  const isCalled = parent.type === 'CallExpression' && parent.callee === node;
  if (node.type === 'Identifier' && HIDDEN_WAYS.globals.includes(node.name))
    return `The tracer cannot see what is written through ${node.name}.`;
  if (key && HIDDEN_WAYS.members.includes(key))
    return `The tracer cannot see what is written through ${key}.`;
  if (!isCalled && (isObjectAssign(node) || (isMutator(node) && keyOfMember(parent))))
    return `Call ${key} directly, so that the tracer sees what it writes.`;
  if (key === 'subarray') {
    const isSource = grandparent?.type === 'CallExpression' && keyOfMember(grandparent.callee) === 'set';
    if (!isSource && grandparent?.type !== 'ForOfStatement')
      return 'A write to a subarray would go unseen. Use one only to loop over, or as the argument of `set`.';
  }
  return undefined;
}
