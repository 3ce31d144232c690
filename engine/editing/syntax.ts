// Reading TypeScript without its compiler, which is twelve times the size. Nothing ever moves to another line.

import { type AnyNode, type Comment, type FunctionDeclaration, type Program, parse } from 'acorn';
import { transform } from 'sucrase';

export interface Parsed {
  /** The source without its types. */
  readonly code: string;
  readonly program: Program;
  readonly comments: readonly Comment[];
}

/** What Sucrase and Acorn both throw. */
export interface LocatedError extends Error {
  readonly loc?: { readonly line: number };
}

export function parseTypeScript(source: string): Parsed {
  const { code } = transform(source, { transforms: ['typescript'], disableESTransforms: true });
  const comments: Comment[] = [];
  const program = parse(code, {
    ecmaVersion: 2023,
    sourceType: 'module',
    locations: true,
    onComment: comments,
  });
  return { code, program, comments };
}

/** The lines on which something starts and ends, from 1. */
export function linesOfNode({ loc }: AnyNode | Comment): [first: number, last: number] {
  return [loc?.start.line ?? 1, loc?.end.line ?? 1];
}

/** In the order of the source. */
export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) children.push(...value.filter(Boolean));
    else if (value?.type) children.push(value);
  }
  return children.sort((a, b) => a.start - b.start);
}

export function someNode(node: AnyNode, passes: (node: AnyNode) => boolean): boolean {
  return passes(node) || childrenOf(node).some((child) => someNode(child, passes));
}

/** Every name that some code mentions, other than after a dot. */
export function namesIn(node: AnyNode, names = new Set<string>()): Set<string> {
  if (node.type === 'Identifier') names.add(node.name);
  const isDotted = node.type === 'MemberExpression' && !node.computed;
  for (const child of isDotted ? [node.object] : childrenOf(node)) namesIn(child, names);
  return names;
}

export function withoutExport(statement: AnyNode): AnyNode {
  return (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement;
}

export function functionIn(statement: AnyNode): FunctionDeclaration | undefined {
  const node = withoutExport(statement);
  return node.type === 'FunctionDeclaration' && node.id ? (node as FunctionDeclaration) : undefined;
}

/** The functions, constants and variables that a statement declares by a plain name. */
export function namesDeclaredBy(statement: AnyNode): string[] {
  const node = withoutExport(statement);
  if (node.type === 'VariableDeclaration')
    return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
  return node.type === 'FunctionDeclaration' && node.id ? [node.id.name] : [];
}
