// What became of every line, in every frame of a flight.

import { cachedByStretch, POWER_ON, type Timeline } from '../replay/index.ts';
import { Judge } from './judge.ts';
import { isListed, stageOf, VERDICTS, type Verdict } from './verdict-names.ts';

const CODES = Object.fromEntries(VERDICTS.map((verdict, code) => [verdict, code]));

/** One byte for each line of each frame. */
const verdictCodes = cachedByStretch((timeline, game, { first, end }) => {
  const lines = game.world.numberOfLines[0];
  const codes = new Uint8Array((end - first) * lines);
  for (let frame = first; frame < end; frame++) {
    const judge = new Judge();
    timeline.prepare(game, frame);
    judge.sitIn(() => timeline.run(game, frame));
    for (let line = 0; line < lines; line++)
      codes[(frame - first) * lines + line] = CODES[judge.rulingOn(line, game).verdict];
  }
  return codes;
});

/** Each line's verdict in a frame, as its place in `VERDICTS`. It is a view of what is kept, so do not change it. */
export function verdictCodesAt(timeline: Timeline, frame: number): Uint8Array {
  const lines = timeline.world.numberOfLines[0];
  const { first, summary } = verdictCodes(timeline, frame);
  return summary.subarray((frame - first) * lines, (frame - first + 1) * lines);
}

export function verdictsAt(timeline: Timeline, frame: number): Verdict[] {
  return Array.from(verdictCodesAt(timeline, frame), (code) => VERDICTS[code]);
}

export function verdictAt(timeline: Timeline, line: number, frame: number): Verdict {
  return VERDICTS[verdictCodesAt(timeline, frame)[line]];
}

export interface DatedVerdict {
  readonly frame: number;
  readonly verdict: Verdict;
}

/** The nearest frame, starting at `from` and going forwards or back, in which a line's verdict passes a test. */
export function findVerdict(
  timeline: Timeline,
  line: number,
  from: number,
  direction: 1 | -1,
  wanted: (verdict: Verdict) => boolean,
): DatedVerdict | undefined {
  for (let frame = from; frame >= POWER_ON && frame < timeline.length; frame += direction) {
    const verdict = verdictAt(timeline, line, frame);
    if (wanted(verdict)) return { frame, verdict };
  }
  return undefined;
}

/** The story of a line that is not in the picture. */
export interface Absence {
  /** The first of the frames in which it has been missing, and why it went. */
  readonly since: DatedVerdict;
  /** When it last left `linesToShow`, unless it is still there. */
  readonly unlisted?: DatedVerdict;
  /** The last time that anything looked at it. For a line in the queue, that may be long ago. */
  readonly lastLook?: DatedVerdict;
}

/** Answers "since when, and why?" for a line that is missing from a frame. Gives undefined if it is drawn. */
export function absenceOf(timeline: Timeline, line: number, frame: number): Absence | undefined {
  const now = verdictAt(timeline, line, frame);
  if (now === 'drawn') return undefined;
  const lookBack = (wanted: (verdict: Verdict) => boolean): DatedVerdict | undefined =>
    findVerdict(timeline, line, frame, -1, wanted);
  const frameAfter = (found: DatedVerdict | undefined): DatedVerdict => {
    const next = found ? found.frame + 1 : POWER_ON;
    return { frame: next, verdict: verdictAt(timeline, line, next) };
  };
  return {
    since: frameAfter(lookBack((verdict) => verdict === 'drawn')),
    unlisted: isListed(now) ? undefined : frameAfter(lookBack(isListed)),
    lastLook: lookBack((verdict) => stageOf(verdict) !== 'queued'),
  };
}
