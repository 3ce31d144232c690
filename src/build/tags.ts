import ts from 'typescript';
import type { CallKind } from '../../engine/trace/probe.ts';

const KINDS: readonly string[] = ['routine', 'part', 'step', 'test'] satisfies CallKind[];

export interface Tag {
  readonly kind: CallKind;
  /** What a trace calls it: the original's name for a routine, and otherwise the function's own. */
  readonly name: string;
  /** Its number, if it is a part of the main loop. */
  readonly part?: number;
}

/** Reads the tag, if any, by which one of the engine's functions asks to appear in traces. */
export function tagOf(declaration: ts.FunctionDeclaration): Tag | undefined {
  const tag = ts.getJSDocTags(declaration).find(({ tagName }) => KINDS.includes(tagName.text));
  const name = declaration.name?.text;
  if (!tag || !name) return undefined;
  const kind = tag.tagName.text as CallKind;
  if (kind === 'routine') return { kind, name: name[0].toUpperCase() + name.slice(1) };
  return kind === 'part' ? { kind, name, part: Number(tag.comment) } : { kind, name };
}
