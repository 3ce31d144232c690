// Reads JSON that people have saved or typed, and says where it is wrong.

import { checkFileSize, InputError, printable } from './input-error.ts';
import { otherFormatOf } from './other-formats.ts';

/** Parses a file's bytes, or text that has been pasted. */
export function parseJson(file: Uint8Array | string): unknown {
  checkFileSize(file.length);
  const text = typeof file === 'string' ? file : new TextDecoder().decode(file);
  if (text.trim() === '') throw new InputError('The file is empty.');
  try {
    // To `trim`, a byte-order mark is white space.
    return JSON.parse(text.trim());
  } catch (error) {
    const format = typeof file === 'string' ? undefined : otherFormatOf(file);
    throw new InputError(
      format ? `This is ${format.description}.` : describeSyntaxError(text, (error as Error).message),
    );
  }
}

/** V8 gives either the position of a fault, or the ten characters to each side of it. Other engines give neither. */
function describeSyntaxError(text: string, message: string): string {
  const [, cause = message, position, skipped, excerpt] =
    /^(.*?)(?:(?: in JSON)? at position (\d+)|, (\.{3})?"(.*)"(?:\.{3})? is not valid JSON$)/s.exec(
      message,
    ) ?? [];
  let place = '';
  if (position !== undefined) {
    const lines = text.slice(0, text.search(/\S/) + Number(position)).split('\n');
    place = ` at line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  } else if (excerpt !== undefined) {
    const before = text.slice(0, text.indexOf(excerpt) + (skipped ? 10 : 0));
    place = ` near line ${before.split('\n').length}, in “${printable(excerpt.replace(/\s+/g, ' ').trim())}”`;
  }
  return `This is not valid JSON${place}: ${printable(cause, 120)}.`;
}

/** True also of JSON with a comment or the like in front, so that its owner is told what is wrong with it. */
export function looksLikeJson(bytes: Uint8Array): boolean {
  return /^\s*[{[]|\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 256)));
}

/** True of a flight's file, however faulty, and of no world's. */
export function isScenarioFile(bytes: Uint8Array): boolean {
  return looksLikeJson(bytes) && /\b(seed|steps)\b/i.test(new TextDecoder().decode(bytes));
}
