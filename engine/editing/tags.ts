// The tags by which one of the game's functions asks to appear in traces.

import type { AnyNode, Comment } from 'acorn';
import type { CallKind } from '../trace/index.ts';
import { functionIn, linesOfNode, type Parsed } from './syntax.ts';

const KINDS: readonly string[] = ['routine', 'part', 'step', 'test'] satisfies CallKind[];

export interface Tag {
  readonly kind: CallKind;
  /** What a trace calls it: the original's name for a routine, and otherwise the function's own. */
  readonly name: string;
  /** Its number, if it is a part of the main loop. */
  readonly part?: number;
}

/** Is told of code that could not be traced truly. */
export type Refuse = (at: AnyNode | Comment, reason: string) => void;

function tagWords(comment: string): RegExpExecArray[] {
  return [...comment.matchAll(/(?<=^|[\s*])@(\w+)(?: +(\d+))?/g)];
}

/** The tag, if any, in the doc comment of the function with this name. */
export function tagIn(comment: string, name: string): Tag | undefined {
  const [, word, number] = tagWords(comment)[0] ?? [];
  if (!KINDS.includes(word)) return undefined;
  const kind = word as CallKind;
  if (kind === 'routine') return { kind, name: name[0].toUpperCase() + name.slice(1) };
  return kind === 'part' ? { kind, name, part: Number(number) } : { kind, name };
}

/** A module's tags, by the names of their functions. Anything else that looks like a tag is refused. */
export function tagsOf({ program, comments }: Parsed, refuse: Refuse): Map<string, Tag> {
  const tags = new Map<string, Tag>();
  for (const comment of comments) {
    const [first, second] = tagWords(comment.value);
    if (!first) continue;
    const next = program.body.find((statement) => linesOfNode(statement)[0] === linesOfNode(comment)[1] + 1);
    const name = next && comment.value.startsWith('*') ? functionIn(next)?.id.name : undefined;
    const tag = tagIn(comment.value, name ?? first[1]);
    if (!tag) refuse(comment, `There is no tag @${first[1]}. Use one of @${KINDS.join(', @')}.`);
    else if (second) refuse(comment, 'A function can have only one tag.');
    else if (Number.isNaN(tag.part)) refuse(comment, 'Give the number of the part, as in @part 3.');
    else if (name) tags.set(name, tag);
    else refuse(comment, 'A tag belongs in the doc comment of a `function` at the top level of a module.');
  }
  return tags;
}
