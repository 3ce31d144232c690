// Finds the picture of the dashboard, which is a file of its own beside the game's.

import { crc32 } from '../world/index.ts';
import { isBelievable, readCatalogue, type Side, sidesOf } from './disc.ts';
import type { NamedFile } from './unpack.ts';

const PANEL_FILE_LENGTH = 3840;
const ORIGINAL_PANEL_CHECKSUM = '36c61904';
const PANEL_NAME = /(^|[/.])DASHBD$/i;

/** The original's picture under any name, or else the file that the game would load. `side` is the game's own. */
export function panelAmong(files: readonly NamedFile[], side: Side): Uint8Array | undefined {
  const beside = pictures([...readCatalogue(side.bytes).files, ...files]);
  const found =
    beside.find(isOriginal) ?? beside.find(({ name }) => PANEL_NAME.test(name)) ?? onAnyDisc(files);
  return found && Uint8Array.from(found.bytes);
}

function onAnyDisc(files: readonly NamedFile[]): NamedFile | undefined {
  for (const { bytes } of pictureSized(files)) {
    const onDisc = sidesOf(bytes)
      .map((side) => readCatalogue(side.bytes))
      .filter(isBelievable)
      .flatMap((catalogue) => catalogue.files);
    const original = pictures(onDisc).find(isOriginal);
    if (original) return original;
  }
  return undefined;
}

function pictureSized(files: readonly NamedFile[]): NamedFile[] {
  return files.filter(({ bytes }) => bytes.length >= PANEL_FILE_LENGTH);
}

function pictures(files: readonly NamedFile[]): NamedFile[] {
  return pictureSized(files).map(({ name, bytes }) => ({
    name,
    bytes: bytes.subarray(0, PANEL_FILE_LENGTH),
  }));
}

function isOriginal({ bytes }: NamedFile): boolean {
  return crc32(bytes) === ORIGINAL_PANEL_CHECKSUM;
}
