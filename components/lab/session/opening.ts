// Replacing the open flight. The old one stays on show until the new one is ready, and undo brings it back.

import { batch, signal } from '@preact/signals';
import type { LabLink } from '../../../engine/files/index.ts';
import {
  baseChecksumOf,
  checkSteps,
  InputError,
  MissingWorldError,
  madeOf,
  printable,
  worldOfFlight,
} from '../../../engine/files/index.ts';
import type { World } from '../../../engine/game/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { hasEdits, Timeline } from '../../../engine/replay/index.ts';
import { worldChecksum } from '../../../engine/world/index.ts';
import { bases, showMadeWorld } from '../../disc/made-world.ts';
import type { Kept } from '../../runtime/shelf.ts';
import { currentWorld } from '../../runtime/world.ts';
import { SCENARIOS } from '../../scenarios/index.ts';
import { type AskOptions, askAbout } from './asking.ts';
import { keepFlight, type Ownership, ownershipOf, readKept } from './kept-flights.ts';
import { type Log, logShortFlight } from './log.ts';
import { wholeFlight } from './questions.ts';
import {
  inputsOf,
  linkOf,
  mode,
  nearestPosition,
  notice,
  type Session,
  session,
  tab,
  tabFor,
} from './session.ts';
import { type StartName, startIn } from './starts.ts';

export type Worlds = [World, ...World[]];

/** A flight that undo or redo can go back to. */
interface Bookmark {
  readonly link: LabLink;
  readonly own?: Ownership;
}

interface Options extends Pick<Session, 'own' | 'origin' | 'start'> {
  /** What becomes of the flight that is replaced. By default it is remembered, for undo. */
  readonly onReplace?: () => void;
  readonly onOpen?: () => void;
}

export const past = signal<readonly Bookmark[]>([]);
export const future = signal<readonly Bookmark[]>([]);
/** How far a long flight has got with opening. */
export const progress = signal<number | undefined>(undefined);

/** A flight no longer than this is played on the spot, in less time than the worker takes to start. */
export const SHORT_FLIGHT = 400;

let opening: AbortController | undefined;

export function worldsToHand(): Worlds {
  return [currentWorld.peek().world, ...bases()];
}

/** Given the changes that make a world, it is enough to have their base. */
export function isToHand(checksum: string | undefined, made = ''): boolean {
  return worldsToHand().some((world) => [checksum, baseChecksumOf(made)].includes(worldChecksum(world)));
}

function bookmarkSession(): Bookmark {
  keepFlight(session.peek());
  return { link: linkOf(session.peek()), own: session.peek().own };
}

/** Puts the open flight where undo will find it. A start that was never flown is not worth going back to. */
export function remember(): void {
  const { own, start, edits } = session.peek();
  future.value = [];
  if (own || edits || !start) past.value = [...past.peek(), bookmarkSession()];
}

export function cancelOpening(): void {
  opening?.abort();
  progress.value = undefined;
}

function scenarioOf({ flight }: LabLink): Scenario {
  const scenario = typeof flight === 'string' ? SCENARIOS.get(flight) : flight;
  if (!scenario) throw new InputError(`This site has no flight called “${printable(String(flight))}”.`);
  return scenario;
}

function begin(link: LabLink, { own, origin, start, onReplace = remember, onOpen }: Options): void {
  const timeline = new Timeline(worldOfFlight(worldsToHand(), link.world, link.made), scenarioOf(link));
  if (timeline.length === 0) throw new InputError('This flight has no frames.');
  const { flight, selection, position = { frame: timeline.length - 1 } } = link;
  const whatIf = link.whatIf && { ...link.whatIf, frame: Math.min(link.whatIf.frame, timeline.length - 1) };
  const name = typeof flight === 'string' ? flight : undefined;
  // The flight opens at once on the original game, and edits.ts then flies it on these.
  const edits = hasEdits(link.edits) ? link.edits : undefined;
  function show(log: Log): void {
    batch(() => {
      progress.value = undefined;
      const nearest = nearestPosition(timeline, position, edits !== undefined);
      onReplace();
      session.value = {
        timeline,
        log,
        name,
        own,
        origin,
        start,
        position: nearest,
        selection,
        whatIf,
        edits,
      };
      if (madeOf(timeline.world)) showMadeWorld(timeline.world);
      mode.value = 'paused';
      tab.value = tabFor(link);
      const isLost = nearest.frame !== position.frame || nearest.routine !== position.routine;
      notice.value = isLost
        ? { text: 'The flight has no such moment, so this is the nearest frame.' }
        : undefined;
      onOpen?.();
    });
  }
  cancelOpening();
  mode.value = 'paused';
  if (timeline.length <= SHORT_FLIGHT) show(logShortFlight(timeline));
  else playInWorker(timeline, show);
}

/** Plays a long flight in the worker, after which any of its frames is quick to reach. Gives nothing if called off. */
export async function logInWorker(timeline: Timeline, options: AskOptions): Promise<Log | undefined> {
  const { answer } = (await askAbout(timeline, wholeFlight, undefined, options)) ?? {};
  if (!answer || options.signal?.aborted) return undefined;
  timeline.adoptKeyframes(answer.keyframes);
  return answer.log;
}

async function playInWorker(timeline: Timeline, onPlayed: (log: Log) => void): Promise<void> {
  opening = new AbortController();
  const { signal } = opening;
  function onProgress(done: number): void {
    if (!signal.aborted) progress.value = done;
  }
  onProgress(0);
  const log = await logInWorker(timeline, { signal, onProgress });
  if (!log) return;
  // Word of progress travels apart from the answer, and may come after it.
  cancelOpening();
  onPlayed(log);
}

/** Opens a flight, or says why not and changes nothing. `read` may find that there is nothing to open. */
export function openFlight(read: (worlds: Worlds) => LabLink | undefined, options: Options = {}): void {
  try {
    const link = read(worldsToHand());
    if (link) begin(link, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const withDisc = error instanceof MissingWorldError ? () => openFlight(read, options) : undefined;
    notice.value = { text: error.message, isProblem: true, withDisc };
  }
}

export function openKept(kept: Kept, onOpen?: () => void): void {
  openFlight((worlds) => readKept(kept, worlds), { own: ownershipOf(kept), onOpen });
}

/** A new flight, with the edits of the old. */
export function startFrom(start: StartName): void {
  const { edits } = session.peek();
  openFlight(([world]) => ({ flight: startIn(world, start).scenario, world: worldChecksum(world), edits }), {
    start,
  });
}

/** The latest of some flights whose world is to hand. The others wait for theirs to come back. */
export function latestOf(flights: readonly Bookmark[]): Bookmark | undefined {
  return flights.findLast(({ link }) => isToHand(link.world, link.made));
}

function travel(from: typeof past, to: typeof past): void {
  const flight = latestOf(from.peek());
  if (!flight) return;
  function onReplace(): void {
    from.value = from.peek().filter((other) => other !== flight);
    to.value = [...to.peek(), bookmarkSession()];
  }
  openFlight(() => flight.link, { own: flight.own, onReplace });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

/** Opens what was waiting for a world, or else flies the same inputs again in the world now on show. */
export function followWorld(): void {
  const awaiting = notice.peek()?.withDisc;
  if (awaiting) {
    awaiting();
    return;
  }
  const before = session.peek();
  const [world] = worldsToHand();
  if (worldChecksum(before.timeline.world) === worldChecksum(world)) return;
  if (before.start && !before.own) {
    startFrom(before.start);
    return;
  }
  const { seed, steps } = inputsOf(before);
  // A change that names a line was checked against the other world's lines.
  openFlight(
    () => ({
      ...linkOf(before),
      flight: before.name ?? { seed, steps: checkSteps(world, seed, steps) },
      world: worldChecksum(world),
      made: madeOf(world),
      whatIf: undefined,
    }),
    { origin: before.own?.kept ?? before.origin },
  );
}
