// The worker has only the original game, so questions about an edited flight are answered here, a frame at a time.

import type { EditedTimeline, Progress } from '../../../engine/editing/index.ts';
import { readingOf, strokesAt } from '../../../engine/questions/index.ts';
import { type Cell, isSameCell, POWER_ON } from '../../../engine/replay/index.ts';
import { callAt, positionOf, traceFrame } from '../../../engine/trace/index.ts';
import { formatCount } from '../../kit/format.ts';
import type { Reply } from './inside.ts';
import { historyOf } from './log.ts';
import {
  cellHistory,
  type Direction,
  dialReading,
  type FlightQuestion,
  frameLastWritten,
  nextCall,
  nextComingOrGoing,
} from './questions.ts';

type Answerer<I, T> = (timeline: EditedTimeline, about: I, progress: Progress) => Promise<Reply<T>>;

/** A last write is sought unasked, and the sandbox has other work. */
const FURTHEST_BACK = 32;
const STEPS_BETWEEN_PAINTS = 8;

/** What `find` gives for the nearest frame for which it gives anything. */
async function search<T>(
  timeline: EditedTimeline,
  { from, direction, frames }: { from: number; direction: Direction; frames?: number },
  { signal, onProgress }: Progress,
  find: (frame: number) => T | undefined,
): Promise<T | undefined> {
  const count = Math.min(frames ?? Infinity, direction > 0 ? timeline.length - from : from - POWER_ON + 1);
  for (let done = 0; done < count; done++) {
    const found = await timeline.ask(() => find(from + direction * done), { signal });
    if (found !== undefined) return found;
    onProgress?.((done + 1) / count);
  }
  return undefined;
}

function answering<I, T>({ name }: FlightQuestion<I, T>, answerer: Answerer<I, T>): [string, unknown] {
  return [name, answerer];
}

const ANSWERERS = new Map([
  answering(nextCall, async (timeline, { name, from, direction }, progress) => ({
    answer: await search(timeline, { from: from.frame, direction }, progress, (frame) => {
      const trace = traceFrame(timeline, frame);
      const here = frame === from.frame ? (callAt(trace, from) ?? trace.root) : undefined;
      const call = trace.calls
        .filter((each) => each.name === name && (!here || (each.order - here.order) * direction > 0))
        .at(direction > 0 ? 0 : -1);
      return call && positionOf(trace, call);
    }),
  })),

  answering(nextComingOrGoing, async (timeline, { line, from, direction }, progress) => {
    const isDrawn = (frame: number): boolean =>
      strokesAt(timeline, frame).some((drawn) => drawn.line === line);
    return {
      answer: await search(timeline, { from: from + direction, direction }, progress, (frame) =>
        frame >= 0 && isDrawn(frame) !== isDrawn(frame - 1) ? { frame } : undefined,
      ),
    };
  }),

  answering(frameLastWritten, async (timeline, { cells, frame: from, writesSoFar }, progress) => {
    const isWanted = (other: Cell): boolean => cells.some((cell) => isSameCell(other, cell));
    const answer = await search(
      timeline,
      { from, direction: -1, frames: FURTHEST_BACK },
      progress,
      (frame) => {
        const { writes, changed } = traceFrame(timeline, frame);
        const made = frame === from ? writes.slice(0, writesSoFar) : writes;
        return made.some(isWanted) || changed.some(isWanted) ? frame : undefined;
      },
    );
    if (answer !== undefined || from - FURTHEST_BACK < POWER_ON) return { answer: answer ?? null };
    return {
      withheld: `Nothing has written it for ${formatCount(FURTHEST_BACK, 'frame')}, which is as far back as the lab looks in an edited game.`,
    };
  }),

  answering(cellHistory, async (timeline, cell, { signal, onProgress }) => {
    const work = historyOf(timeline, cell);
    for (let steps = 1; ; steps++) {
      const step = work.next();
      if (step.done) return { answer: step.value };
      if (steps % STEPS_BETWEEN_PAINTS > 0) continue;
      onProgress?.(step.value);
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
    }
  }),

  answering(dialReading, async (timeline, { name, frame }, { signal }) => ({
    answer: await timeline.ask(() => readingOf(timeline, frame, name), { signal }),
  })),
]);

/** A question that is not listed here is about what the original's routines mean, and so is withheld. */
export async function answerOfEdited<I, T>(
  timeline: EditedTimeline,
  { name }: FlightQuestion<I, T>,
  about: I,
  progress: Progress,
): Promise<Reply<T>> {
  const answerer = ANSWERERS.get(name) as Answerer<I, T> | undefined;
  return answerer?.(timeline, about, progress) ?? { withheld: 'That is known only for the original game.' };
}
