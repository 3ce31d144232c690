import { getSystemErrorMap } from 'node:util';

/** The system's own words for an error, such as "no such file or directory", without the call that met it. */
export function describeError(error: unknown): string {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder';
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
