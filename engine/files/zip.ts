import { type UnzipFileInfo, unzipSync } from 'fflate';
import { crc32 } from '../world/index.ts';
import { InputError } from './input-error.ts';

const STORED = 0;
const DEFLATED = 8;

const ENTRY_MARK = 'PK\x03\x04';
const DIRECTORY_MARK = 'PK\x01\x02';
const END_MARK = 'PK\x05\x06';
/** What an archiver puts first when it is asked to split a zip, even if one part proves to be enough. */
const SPLIT_MARKS = ['PK\x07\x08', 'PK00'];
const END_LENGTH = 22;

const SPLIT = 'This is one part of a zip that is split over several files. Unpack it first.';
const DAMAGED = 'The zip is damaged or cut short.';

export interface ZippedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Why it has no bytes here. */
  readonly problem?: string;
}

interface Entry extends UnzipFileInfo {
  readonly isEncrypted: boolean;
  readonly checksum: number;
}

function markAt(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

export function isZip(bytes: Uint8Array): boolean {
  return [ENTRY_MARK, END_MARK, ...SPLIT_MARKS].includes(markAt(bytes, 0)) || isLastOfSeveralParts(bytes);
}

function isLastOfSeveralParts(bytes: Uint8Array): boolean {
  const end = bytes.length - END_LENGTH;
  // 255 stands in for a number that Zip64 keeps elsewhere.
  return end >= 0 && markAt(bytes, end) === END_MARK && ![0, 255].includes(bytes[end + 4]);
}

/** The files in a zip, without its folders and the shadow files that macOS adds. `spend` may refuse their size. */
export function unzip(zip: Uint8Array, spend: (bytes: number) => void): ZippedFile[] {
  if (isLastOfSeveralParts(zip)) throw new InputError(SPLIT);
  const entries = listEntries(zip).filter(isWanted);
  if (entries.length === 0) throw new InputError('The zip is empty.');
  spend(entries.reduce((sum, entry) => sum + unpackedSize(entry), 0));

  const unreadable = new Set(entries.filter(obstacleTo).map(({ name }) => name));
  const files = extract(zip, (entry) => isWanted(entry) && !unreadable.has(entry.name));
  return entries.map((entry) => {
    const { name, checksum } = entry;
    const bytes = files[name];
    // fflate checks nothing that it unpacks, and a world with a few wrong bytes may well pass for safe.
    if (bytes && Number.parseInt(crc32(bytes), 16) === checksum) return { name, bytes };
    return { name, bytes: new Uint8Array(), problem: obstacleTo(entry) ?? DAMAGED };
  });
}

/** Reads the zip's directory, and unpacks nothing. */
function listEntries(zip: Uint8Array): Entry[] {
  const listed: UnzipFileInfo[] = [];
  extract(zip, (entry) => listed.push(entry) < 0);

  // fflate gives neither flags nor checksums. They are in the directory, which comes last.
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let at = zip.length - 46;
  const entries = listed.toReversed().map((entry) => {
    do at = at > 0 ? zip.lastIndexOf(DIRECTORY_MARK.charCodeAt(0), at - 1) : -1;
    while (at >= 0 && markAt(zip, at) !== DIRECTORY_MARK);
    if (at < 0) throw new InputError(DAMAGED);
    const flags = zip[at + 8] | zip[view.getUint32(at + 42, true) + 6];
    return { ...entry, isEncrypted: (flags & 1) === 1, checksum: view.getUint32(at + 16, true) };
  });
  return entries.reverse();
}

function extract(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw new InputError(SPLIT_MARKS.includes(markAt(zip, 0)) ? SPLIT : DAMAGED);
  }
}

function isWanted({ name }: UnzipFileInfo): boolean {
  return !/\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$)/.test(name);
}

function obstacleTo({ isEncrypted, compression, size, originalSize }: Entry): string | undefined {
  if (isEncrypted) return 'It is protected by a password. Unpack it first.';
  if (compression === STORED) return undefined;
  if (compression !== DEFLATED) return 'It is packed by a method that cannot be read here. Unpack it first.';
  // Deflating never makes a file much bigger, so such an entry holds more than it admits to.
  return size > 1.2 * originalSize + 64 ? DAMAGED : undefined;
}

function unpackedSize({ compression, size, originalSize }: UnzipFileInfo): number {
  return compression === STORED ? size : originalSize;
}
