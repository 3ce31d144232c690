import { type UnzipFileInfo, unzipSync } from 'fflate';
import { InputError, MAX_FILE_BYTES } from './input-error.ts';

const STORED = 0;
const DEFLATED = 8;

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** True if it is packed by an unusual method, and so has no bytes here. */
  readonly isUnreadable?: boolean;
}

/** True if the bytes begin as a zip does: with an entry, or with the end record of an empty one. */
export function isZip(bytes: Uint8Array): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...bytes.subarray(0, 4)));
}

/** The files in a zip, without its folders and the shadow files that macOS adds. */
export function unzip(zip: Uint8Array): NamedFile[] {
  const entries = listEntries(zip);
  const total = entries.reduce((sum, entry) => sum + unpackedSize(entry), 0);
  if (total > MAX_FILE_BYTES) throw new InputError('Unzipped, it would be larger than the limit of 16 MB.');
  if (entries.some(understatesItsSize)) throw damaged();

  const isEncrypted = entries.length > 0 && (zip[6] & 1) === 1;
  if (isEncrypted) throw new InputError('The zip is protected by a password. Unpack it first.');
  const files = extract(zip, (entry) => isWanted(entry) && canUnpack(entry));
  return entries.map((entry) => ({
    name: entry.name,
    bytes: files[entry.name] ?? new Uint8Array(),
    isUnreadable: !canUnpack(entry),
  }));
}

/** Reads the zip's directory, and unpacks nothing. */
function listEntries(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  extract(zip, (entry): boolean => {
    if (isWanted(entry)) entries.push(entry);
    return false;
  });
  return entries;
}

function extract(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw damaged();
  }
}

function damaged(): InputError {
  return new InputError('The zip is damaged or cut short.');
}

function isWanted({ name }: UnzipFileInfo): boolean {
  return !/\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$)/.test(name);
}

function canUnpack({ compression }: UnzipFileInfo): boolean {
  return compression === STORED || compression === DEFLATED;
}

function unpackedSize({ compression, size, originalSize }: UnzipFileInfo): number {
  return compression === STORED ? size : originalSize;
}

/** Deflating never makes a file much bigger, so such an entry holds more than it admits to. */
function understatesItsSize({ compression, size, originalSize }: UnzipFileInfo): boolean {
  return compression === DEFLATED && size > 1.2 * originalSize + 64;
}
