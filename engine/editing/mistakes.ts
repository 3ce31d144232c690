// Words for the mistakes that readers make most, where the parsers' and the interpreter's own would not name the cause.

import { tokenizer } from 'acorn';
import { type Fault, findField } from '../replay/index.ts';
import type { LocatedError } from './syntax.ts';

type Mistake = Pick<Fault, 'message' | 'line'>;

/** What word processors and chat programs put in place of the characters that were typed. */
const TYPED_AS: readonly (readonly [lookalikes: string, plain: string])[] = [
  ['‘’', "'"],
  ['“”„', '"'],
  ['−–—‐‑', '-'],
  ['×', '*'],
  ['÷', '/'],
  ['…', '...'],
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '!=='],
];

const BRACKETS = ['{}', '()', '[]'];

function strayCharacterWords(character: string): string {
  const plain = TYPED_AS.find(([lookalikes]) => lookalikes.includes(character))?.[1];
  if (plain)
    return `Code cannot have ${character} in it, which may have come from pasting. Type ${plain} in its place.`;
  if (/\p{C}/u.test(character)) return 'This line has an invisible character in it. Type the line again.';
  return `Code cannot have ${character} in it here.`;
}

/** Why a text could not be parsed. Its tokens are read again, since they tell code from comments and strings. */
export function syntaxMistake(text: string, { message, loc }: LocatedError): Mistake {
  if (!loc) return { message: 'The code could not be read.' };
  const plain = { message: `${message.replace(/ \(\d+:\d+\)$/, '')}.`, line: loc.line };
  let tokens: string[];
  try {
    tokens = Array.from(tokenizer(text, { ecmaVersion: 2023 }), ({ type }) => type.label.replace('${', '{'));
  } catch (error) {
    const [, stray] = /^Unexpected character '(.)'/su.exec((error as LocatedError).message) ?? [];
    return stray ? { message: strayCharacterWords(stray), line: (error as LocatedError).loc?.line } : plain;
  }
  const count = (bracket: string): number => tokens.filter((token) => token === bracket).length;
  const [open, close] = BRACKETS.find((pair) => count(pair[0]) !== count(pair[1])) ?? '';
  if (!open) return plain;
  const [spare, missing] = count(open) > count(close) ? [open, close] : [close, open];
  return { ...plain, message: `${plain.message} There is a ${spare} without its ${missing}.` };
}

/** A message of the interpreter's, or of the code's own, as a sentence. */
export function runTimeWords(message: string): string {
  if (message === "'console' is not defined")
    return 'There is no console here. To see a value, stop with it: throw new Error(String(value)).';
  if (message === 'not a function') return 'Something is called that is not a function.';
  if (message === 'not an object')
    return 'A number, or something else that is not an object, is used as if it had properties or entries.';
  // The pages call a variable by the original's name, which is not how the code reaches it.
  const field = findField(/^'(\w+)' is not defined$/.exec(message)?.[1] ?? '');
  if (field) return `${message}. In the code, it is game.${field.path.join('.')}.`;
  return message.replace(/\p{C}/gu, ' ').replace(/([^.?!])$/, '$1.');
}
