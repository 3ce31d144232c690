import type ts from 'typescript';
import { type Tag, tagIn } from '../../engine/editing/tags.ts';

export type { Tag };

/** The tag, if any, of a function that the TypeScript compiler has parsed. */
export function tagOf(declaration: ts.FunctionDeclaration): Tag | undefined {
  const comment = declaration
    .getSourceFile()
    .text.slice(declaration.getStart(undefined, true), declaration.getStart());
  return declaration.name && tagIn(comment, declaration.name.text);
}
