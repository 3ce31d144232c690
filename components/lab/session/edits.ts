// Changing the game's code. The session takes a change at once, so that no text can be lost, and its timeline
// is replaced when the flight has been flown again.

import { batch, signal } from '@preact/signals';
import type { Editable, EditedTimeline, Progress } from '../../../engine/editing/index.ts';
import {
  countFrames,
  type Edits,
  FaultError,
  hasEdits,
  type Step,
  Timeline,
} from '../../../engine/replay/index.ts';
import { onDemand } from '../../runtime/on-demand.ts';
import { familyOf } from '../../runtime/shelf.ts';
import { isEdited } from './inside.ts';
import type { Ownership } from './kept-flights.ts';
import { logShortFlight } from './log.ts';
import { logInWorker, remember, SHORT_FLIGHT } from './opening.ts';
import {
  inputsOf,
  isAsEdited,
  mode,
  nearestPosition,
  notice,
  type Session,
  session,
  update,
} from './session.ts';

/** Long enough for the next keystroke, or the next stop of a slider. */
const SETTLING_MS = 250;

const sandboxed = onDemand('The interpreter', () => import('./sandboxed.ts'));

/** All that can be edited, once the sandbox has come. */
export const editables = signal<readonly Editable[]>([]);
/** From 0 to 1 while the flight is being flown again. */
export const reflown = signal<number | undefined>(undefined);
/** The declaration that is open in the editor. */
export const beingEdited = signal<string | undefined>(undefined);

/** Rejects with a FaultError if it cannot be fetched. */
export async function fetchSandbox(): Promise<typeof import('./sandboxed.ts')> {
  const fetched = await sandboxed.load();
  if (!fetched) throw new FaultError({ kind: 'fetch', message: sandboxed.state.peek().message });
  editables.value = await fetched.loadEditables();
  return fetched;
}

/** True if a timeline has no edit outside these folders and files of engine/game. */
export function isEditedOnlyIn(timeline: Timeline, places: readonly string[]): boolean {
  const isIn = (name: string): boolean =>
    editables.value.some(
      (each) => each.name === name && places.some((place) => each.file.startsWith(`engine/game/${place}`)),
    );
  return !isEdited(timeline) || Object.keys(timeline.edits).every(isIn);
}

let lastChange: { gesture?: string; own?: Ownership; frames: number } | undefined;

/**
 * Sets the text of some declarations or, with undefined, gives them back the game's own. The flight as it was is
 * kept, and undo brings it back. Changes in a row that name the same `gesture` count as one.
 */
export function changeEdits(changes: Readonly<Record<string, string | undefined>>, gesture?: string): void {
  const before = session.peek();
  const texts = Object.entries({ ...before.edits, ...changes }).filter(([, text]) => text !== undefined);
  const edits = Object.fromEntries(texts) as Edits;
  const frames = countFrames(inputsOf(before));
  const isMore =
    gesture &&
    before.own &&
    lastChange?.gesture === gesture &&
    lastChange.own === before.own &&
    lastChange.frames === frames;
  batch(() => {
    if (!isMore) remember();
    const origin = before.own?.kept ?? before.origin;
    const parent = origin && familyOf(origin);
    const fresh = hasEdits(edits) ? { label: { name: 'Edited flight', parent } } : undefined;
    const own = isMore ? before.own : fresh;
    lastChange = { gesture, own, frames };
    mode.value = 'paused';
    notice.value = undefined;
    update({ edits: hasEdits(edits) ? edits : undefined, own, origin, fault: undefined });
  });
}

export function restoreOriginal(): void {
  beingEdited.value = undefined;
  changeEdits(Object.fromEntries(Object.keys(session.peek().edits ?? {}).map((name) => [name, undefined])));
}

function reportingTo(signal: AbortSignal): Progress {
  function onProgress(done: number): void {
    if (!signal.aborted) reflown.value = done;
  }
  return { signal, onProgress };
}

async function flownAgain(current: Session, progress: Progress): Promise<Partial<Session>> {
  const { edits, timeline: old } = current;
  const inputs = inputsOf(current);
  if (!edits) {
    const timeline = new Timeline(old.world, inputs);
    const isShort = timeline.length <= SHORT_FLIGHT;
    const log = isShort ? logShortFlight(timeline) : await logInWorker(timeline, progress);
    return { timeline, log, inputs: undefined };
  }
  const { EditedTimeline, sandbox } = await fetchSandbox();
  const timeline = await EditedTimeline.fly(sandbox, edits, old.world, inputs, progress);
  progress.signal?.throwIfAborted();
  const { fault } = timeline;
  if (fault && (timeline.length === 0 || fault.kind === 'fetch')) return { fault };
  return { timeline, log: logShortFlight(timeline), inputs, fault };
}

async function flyAgain(signal: AbortSignal): Promise<void> {
  await new Promise((resume) => setTimeout(resume, SETTLING_MS));
  if (signal.aborted) return;
  const changes = await flownAgain(session.peek(), reportingTo(signal)).catch((error): Partial<Session> => {
    if (signal.aborted) return {};
    if (!(error instanceof FaultError)) throw error;
    return { fault: error.fault };
  });
  if (signal.aborted) return;
  const { timeline, position } = { ...session.peek(), ...changes };
  const isOver = changes.fault !== undefined;
  batch(() => {
    if (isOver) mode.value = 'paused';
    // The reader may have taken the controls meanwhile, and an edited timeline then grows past its inputs.
    const inputs = mode.peek() === 'flying' ? { inputs: undefined } : {};
    update({ ...changes, ...inputs, position: nearestPosition(timeline, position, true) });
  });
}

/** Flies the flight again whenever its timeline is not of its edits. */
export function followEdits(): void {
  let job: { timeline: Timeline; edits?: Edits; stopping: AbortController } | undefined;
  session.subscribe((current) => {
    const { timeline, edits, fault } = current;
    const isNeeded = !fault && !isAsEdited(current);
    if (isNeeded ? job?.timeline === timeline && job.edits === edits : !job) return;
    job?.stopping.abort();
    job = isNeeded ? { timeline, edits, stopping: new AbortController() } : undefined;
    reflown.value = job && 0;
    if (job) flyAgain(job.stopping.signal);
  });
}

/** Adds a frame to an edited flight. After a rewind, the sandbox must first catch up from the start. */
export async function flyEdited(timeline: EditedTimeline, step: Step, signal: AbortSignal): Promise<void> {
  const isOpen = (): boolean => session.peek().timeline === timeline && isAsEdited(session.peek());
  function onProgress(done: number): void {
    if (isOpen()) reflown.value = done < 1 ? done : undefined;
  }
  await timeline.extend([step], { signal, onProgress });
  onProgress(1);
  if (timeline.fault && isOpen()) update({ fault: timeline.fault });
}
