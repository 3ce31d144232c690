import { type Mention, routineMention, variableMention } from './mentions.ts';
import { ROUTINES } from './routines.ts';
import { findVariable } from './variables.ts';

export interface Run {
  readonly text: string;
  readonly isCode: boolean;
  readonly mention?: Mention;
}

/** Text in backticks, or a name with a second capital or a digit in it. "Crash" alone may be only a word. */
const CODE = /(`[^`]+`|\b[A-Z][a-z]+[A-Z\d]\w*)/;

function mentionOf(name: string): Mention | undefined {
  if (ROUTINES.has(name)) return routineMention(name);
  return findVariable(name) && variableMention(name);
}

/** Cuts a paragraph of a doc comment into plain text and code. Names of pages other than `about` are mentions. */
export function proseOf(paragraph: string, about?: string): Run[] {
  return paragraph.split(CODE).map((piece, index) => {
    if (index % 2 === 0) return { text: piece, isCode: false };
    const text = piece.replaceAll('`', '');
    return { text, isCode: true, mention: text === about ? undefined : mentionOf(text) };
  });
}
