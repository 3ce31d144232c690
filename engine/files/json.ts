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

function describeSyntaxError(text: string, cause: string): string {
  const position = /(?: in JSON)? at position (\d+).*/.exec(cause);
  if (!position)
    return `This is not valid JSON: ${printable(cause.replace(/ is not valid JSON$/, ''), 120)}.`;
  const lines = text.slice(0, text.search(/\S/) + Number(position[1])).split('\n');
  const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  return `This is not valid JSON at ${place}: ${printable(cause.slice(0, position.index), 120)}.`;
}

export function looksLikeJson(bytes: Uint8Array): boolean {
  return /^\s*[{[]/.test(new TextDecoder().decode(bytes.subarray(0, 256)));
}
