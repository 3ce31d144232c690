// Takes files out of zips and gzips, and out of those that are inside them.

import { gunzip, isGzip } from './gzip.ts';
import { checkFileSize, InputError, MAX_FILE_BYTES, printable } from './input-error.ts';
import { isZip, unzip } from './zip.ts';

const DEEPEST = 4;

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface UnpackedFile extends NamedFile {
  /** Its name and what it was in, fit to print: "Aviator.ssd in games.zip". */
  readonly source: string;
  readonly wasZipped?: boolean;
  /** Why it could not be unpacked. It then has no bytes. */
  readonly problem?: string;
}

/** The plain files among and inside some files. One limit on size covers all that is unpacked, at every depth. */
export function unpack(files: readonly NamedFile[]): UnpackedFile[] {
  let left = MAX_FILE_BYTES;
  function spend(bytes: number): void {
    if (bytes > left) throw new InputError('Unzipped, it would be larger than the limit of 16 MB.');
    left -= bytes;
  }

  function open(file: UnpackedFile, depth: number): UnpackedFile[] {
    const { name, bytes, source } = file;
    try {
      checkFileSize(bytes.length);
      if (!isZip(bytes) && !isGzip(bytes)) return [file];
      if (depth === DEEPEST)
        throw new InputError(`Archives are opened only ${DEEPEST} deep. Unpack it first.`);
      if (isGzip(bytes)) {
        return open({ ...file, name: name.replace(/\.gz$/i, ''), bytes: gunzip(bytes, spend) }, depth + 1);
      }
      return unzip(bytes, spend).flatMap((entry) =>
        open({ ...entry, source: `${printable(entry.name)} in ${source}`, wasZipped: true }, depth + 1),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ ...file, bytes: new Uint8Array(), problem: error.message }];
    }
  }

  return files.flatMap((file) => open({ ...file, source: printable(file.name) }, 0));
}
