// Kinds of file that readers try by mistake. Knowing them by their first bytes lets a refusal name the cause.

import { Gunzip } from 'fflate';

const WANT_A_DISC = 'Use a disc image (.ssd or .dsd)';
const UNPACK = 'Unpack it first';

interface Format {
  readonly offset?: number;
  readonly start: RegExp;
  /** What it is and what to do about it, to follow "This is". */
  readonly description: string;
  /** True for a manual, a picture or the like, which is not worth remarking on when a zip holds one. */
  readonly isExtra?: true;
}

const FORMATS: readonly Format[] = [
  { start: /^UEF File!/, description: `a tape image (UEF). ${WANT_A_DISC}` },
  { start: /^Compressed Square Wave/, description: `a tape image (CSW). ${WANT_A_DISC}` },
  { start: /^RIFF....WAVE/s, description: `a sound recording (WAV), perhaps of a tape. ${WANT_A_DISC}` },
  { start: /^(HXCPICFE|HXCHFEV3)/, description: `a flux image (HFE). ${WANT_A_DISC}` },
  { offset: 0x201, start: /^Hugo/, description: `an ADFS disc. ${WANT_A_DISC} in the DFS format` },
  { offset: 257, start: /^ustar/, description: `a tar archive. ${UNPACK}` },
  { start: /^Rar!/, description: `a RAR archive. ${UNPACK}` },
  { start: /^7z\xbc\xaf/, description: `a 7-Zip archive. ${UNPACK}` },
  { start: /^%PDF-/, description: 'a PDF document', isExtra: true },
  { start: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, description: 'a picture', isExtra: true },
  {
    start: /^\s*<(!doctype html|html)/i,
    description: 'a web page, perhaps left by a failed download',
    isExtra: true,
  },
  { start: /^(\xff\xfe|\xfe\xff)/, description: 'text in UTF-16. Save it as UTF-8' },
];

export function otherFormatOf(bytes: Uint8Array): Omit<Format, 'start'> | undefined {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return plainFormatOf(bytes);
  // Tape images are usually gzipped.
  return plainFormatOf(gunzipStart(bytes)) ?? { description: `a gzip archive. ${UNPACK}` };
}

function plainFormatOf(bytes: Uint8Array): Format | undefined {
  return FORMATS.find(({ offset = 0, start }) =>
    start.test(String.fromCharCode(...bytes.subarray(offset, offset + 32))),
  );
}

/** Unpacks only the first kilobyte, which cannot swell to more than a megabyte. */
function gunzipStart(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  try {
    new Gunzip((chunk) => chunks.push(chunk)).push(bytes.subarray(0, 1024));
  } catch {
    // Damaged, but still recognisably gzip.
  }
  return chunks[0] ?? new Uint8Array();
}
