// The lab's state: one flight, a moment in it, and what the reader has picked.
//
//   session.ts   this state, and moving about in a flight      opening.ts   replacing the flight, undo and redo
//   flying.ts    the clock, and taking the controls            address.ts   the address bar and storage
//   edits.ts     changing the game's code                      asking.ts    questions about the flight

import { computed, signal } from '@preact/signals';
import type { LabLink, LabPlace, WhatIf } from '../../../engine/files/index.ts';
import { madeOf } from '../../../engine/files/index.ts';
import type { Game } from '../../../engine/game/index.ts';
import { canopyPicture, type Picture, printOn, screenPicture } from '../../../engine/render/index.ts';
import type { Position, Scenario, Subject } from '../../../engine/replay/index.ts';
import { type Edits, type Fault, hasEdits, POWER_ON, Timeline } from '../../../engine/replay/index.ts';
import { callAt, traceFrame } from '../../../engine/trace/index.ts';
import { worldChecksum } from '../../../engine/world/index.ts';
import { bothPlanes } from '../../inspector/both-planes.ts';
import { type Moment, momentAt } from '../../inspector/moment.ts';
import { familyOf, type Kept } from '../../runtime/shelf.ts';
import { OUR_WORLD } from '../../runtime/world.ts';
import { discPanel } from './disc-panel.ts';
import { isEdited, lookInside } from './inside.ts';
import type { Ownership } from './kept-flights.ts';
import { type Log, logShortFlight } from './log.ts';
import { START_LABELS, type StartName, startIn } from './starts.ts';

export interface Session {
  /** It grows, with its log, while the reader flies. */
  readonly timeline: Timeline;
  readonly log: Log;
  /** The name of the site's scenario that this is, until it is changed. */
  readonly name?: string;
  /** The start that it was flown from, if that was chosen on this page. */
  readonly start?: StartName;
  /** Present once it is the reader's own, and so is to be kept. */
  readonly own?: Ownership;
  /** The reader's flight whose keys these are, in another world or on other code. */
  readonly origin?: Kept;
  readonly position: Position;
  readonly selection?: Subject;
  readonly whatIf?: WhatIf;
  /** The code that the flight is to be flown on. Never empty. The timeline follows it, as soon as it can. */
  readonly edits?: Edits;
  /** Why the edits could not be run, or stopped. */
  readonly fault?: Fault;
  /** What an edited timeline was given to fly, until the reader flies on. */
  readonly inputs?: Scenario;
}

export type Tab = 'map' | 'lines' | 'points' | 'variables' | 'code' | 'whatIf' | 'flights' | 'share';

export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  /** Tries again, if all that is lacking is a world. It goes with the notice, so nothing opens unannounced. */
  readonly withDisc?: () => void;
}

export const FIRST_START = 'bridge';

function firstSession(): Session {
  const timeline = new Timeline(OUR_WORLD.world, startIn(OUR_WORLD.world, FIRST_START).scenario);
  const position = { frame: timeline.length - 1 };
  return { timeline, log: logShortFlight(timeline), start: FIRST_START, position };
}

export const session = signal<Session>(firstSession());
export const mode = signal<'paused' | 'flying' | 'replaying'>('paused');
export const tab = signal<Tab>('map');
export const notice = signal<Notice | undefined>(undefined);

/** The moment on show, if it is within a frame and the inside of that is to be had. */
const momentWithin = computed((): Moment | undefined => {
  const { timeline, position } = session.value;
  return isWholeFrame(position) ? undefined : lookInside(timeline, () => momentAt(timeline, position)).answer;
});

/** The game at the moment on show, which is the end of a frame, a part or a call. */
export const moment = computed((): { game: Game; writesSoFar: number } => {
  const { timeline, position } = session.value;
  const within = momentWithin.value;
  if (within) return { game: within.state, writesSoFar: within.call.writesAfter };
  return { game: timeline.stateAt(position.frame), writesSoFar: Infinity };
});

/** What the cockpit shows, and so what is exported. */
export const pictureOnShow = computed((): Picture => {
  const { game } = moment.value;
  const picture = screenPicture(game, discPanel.value);
  if (momentWithin.value) picture.set(canopyPicture(bothPlanes(momentWithin.value)));
  return printOn(
    picture,
    game.events.filter((event) => event.type === 'text'),
  );
});

/** All the flight's inputs, even if edited code stopped before their end. */
export function inputsOf({ inputs, timeline }: Session): Scenario {
  return inputs ?? timeline.scenario;
}

/** False while the timeline is waiting for a change to the edits, or if they cannot be run. */
export function isAsEdited({ timeline, edits }: Session): boolean {
  return edits === (isEdited(timeline) ? timeline.edits : undefined);
}

/** The flight's ownership, or what it would be if the reader made it their own now. */
export function claimed({ own, origin, start, name }: Session): Ownership {
  if (own) return own;
  if (origin) return { label: { name: 'Retry', parent: familyOf(origin) } };
  return { label: { name: start ? `${START_LABELS[start]} flight` : (name ?? 'Flight from a link') } };
}

export function isWholeFrame({ part, routine }: Position): boolean {
  return part === undefined && routine === undefined;
}

export function update(changes: Partial<Session>): void {
  session.value = { ...session.peek(), ...changes };
}

/** The nearest moment to a position that a flight really has. Which calls edited code makes is not known in time. */
export function nearestPosition(
  timeline: Timeline,
  position: Position,
  isAltered = isEdited(timeline),
): Position {
  const frame = Math.max(POWER_ON, Math.min(position.frame, timeline.length - 1));
  const exists =
    frame === position.frame &&
    (isAltered || isWholeFrame(position) || callAt(traceFrame(timeline, frame), position));
  return exists ? position : { frame };
}

export function goTo(position: Position): void {
  mode.value = 'paused';
  update({ position: nearestPosition(session.peek().timeline, position) });
}

/** Goes to a call, and shows its source. */
export function goToCall(position: Position): void {
  goTo(position);
  tab.value = 'code';
}

const TAB_OF_SUBJECT = {
  line: 'lines',
  pixel: 'lines',
  point: 'points',
  object: 'points',
  cell: 'variables',
  dial: 'variables',
} as const;

/** The panel that has most to say about a link. */
export function tabFor({ selection, whatIf, position, edits }: LabPlace): Tab {
  if (whatIf) return 'whatIf';
  if (selection) return TAB_OF_SUBJECT[selection.kind];
  if (position && !isWholeFrame(position)) return 'code';
  return hasEdits(edits) ? 'whatIf' : 'map';
}

export function select(selection: Subject): void {
  if (mode.peek() === 'flying') mode.value = 'paused';
  update({ selection });
  tab.value = tabFor({ selection });
}

export function linkOf(current: Session): LabLink {
  const { timeline, name, position, selection, whatIf, edits } = current;
  const world = worldChecksum(timeline.world);
  return {
    flight: name ?? inputsOf(current),
    world,
    made: madeOf(timeline.world),
    position,
    selection,
    whatIf,
    edits,
  };
}
