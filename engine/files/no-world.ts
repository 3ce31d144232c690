// Says why some files gave no world, choosing the cause that is most use to their owner.

import { checkWorld, describeFinding, worldErrors } from '../world/index.ts';
import { describeDisc } from './disc-listing.ts';
import type { Find } from './finds.ts';
import { isCutShort } from './game-file.ts';
import { InputError, listSome, printable } from './input-error.ts';
import { isScenarioFile, looksLikeJson } from './json.ts';
import { otherFormatOf } from './other-formats.ts';
import type { UnpackedFile } from './unpack.ts';
import { tablesFromJson } from './world-json.ts';

const MOST_NAMES = 20;
const MOST_CAUSES = 3;
const MISREAD = 'the file is damaged, has a header, or is laid out in a way that is not read here.';

/** `given` is how many files there were before they were unpacked. */
export function explainNoWorld(
  files: readonly UnpackedFile[],
  finds: readonly Find[],
  given: number,
): string {
  // A tape holds the game in pieces, which look like a damaged one. Its being a tape is the real cause.
  const broken = finds.find(({ file }) => !otherFormatOf(file.bytes));
  if (broken) return describeFault(broken);
  if (given !== 1) return explainSeveral('these files:', files);
  return files[0].wasZipped ? explainSeveral('this zip, which holds', files) : explainFile(files[0]);
}

function describeFault({ world, source, file, candidate, evidence }: Find): string {
  if (candidate && isCutShort(candidate)) {
    return `The game (${source}) is cut short, and some of its world's tables are missing.`;
  }
  if (evidence === 0) {
    const symptom = checkWorld(world).slice(0, 1).map(describeFinding);
    return [
      `The game seems to be in ${file.source}, but its tables cannot be told from the bytes around them:`,
      MISREAD,
      'Use a plain .ssd or .dsd, or the game’s file alone.',
      ...symptom.map((finding) => `As it stands, it breaks ${finding}`),
    ].join(' ');
  }
  const [first, ...others] = worldErrors(world);
  const more = others.length > 0 ? ` That is the first of ${others.length + 1} faults.` : '';
  const doubt = candidate ? ` Unless it was altered on purpose, ${MISREAD}` : '';
  return `The world in ${source} breaks a safety rule. ${describeFinding(first)}${more}${doubt}`;
}

function explainFile(file: UnpackedFile): string {
  return (
    recognise(file) ??
    (file.bytes.length === 0
      ? 'The file is empty.'
      : 'This is not a disc image (.ssd or .dsd), the game file, a world as JSON or a zip, or else it is damaged.')
  );
}

function explainSeveral(whole: string, files: readonly UnpackedFile[]): string {
  // What could not be opened comes first, then large files: a disc or a tape is more to the point than its notes.
  const causes = files
    .toSorted((a, b) => Number(!a.problem) - Number(!b.problem) || b.bytes.length - a.bytes.length)
    .slice(0, MOST_NAMES)
    .flatMap((file) => {
      const cause = otherFormatOf(file.bytes)?.isExtra ? undefined : recognise(file);
      return cause ? `${printable(file.name)}: ${cause}` : [];
    });
  const names = files.map(({ name }) => printable(name));
  const listing = `No world was found in ${whole} ${listSome(names, MOST_NAMES)}.`;
  return [listing, ...causes.slice(0, MOST_CAUSES)].join(' ');
}

function recognise({ bytes, problem }: UnpackedFile): string | undefined {
  if (problem) return problem;
  const format = otherFormatOf(bytes);
  if (format) return `This is ${format.description}.`;
  if (isScenarioFile(bytes)) return 'This is a flight, not a world.';
  const tables = looksLikeJson(bytes) ? tablesFromJson(bytes) : undefined;
  return describeDisc(bytes) ?? (tables instanceof InputError ? tables.message : undefined);
}
