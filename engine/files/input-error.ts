/** The one error that reading a file or a link can throw. Its message is plain text, fit to show to a reader. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The most that a file may hold, before or after unzipping. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** Refuses a file by its size alone, so call it before reading the file. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new InputError('The file is larger than the limit of 16 MB.');
}

/** Someone else's text, made safe to print: on one line, of a modest length, and with no control codes for a terminal. */
export function printable(text: string, maxLength = 60): string {
  const shortened = text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
  return shortened.replace(/[\t\r\n]+/g, ' ').replace(/\p{C}/gu, '?');
}

/** The first few of a list, and how many more there are. */
export function listSome(items: readonly string[], most: number): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : '';
  return items.slice(0, most).join(', ') + rest;
}
