// The lab's state: one flight, a moment in it, and what the reader has picked.
//
//   session.ts   this state, and moving about in a flight      opening.ts   replacing the flight, undo and redo
//   flying.ts    the clock, and taking the controls            address.ts   the address bar and storage

import { computed, signal } from '@preact/signals';
import type { LabLink, WhatIf } from '../../../engine/files/link-format.ts';
import { madeOf } from '../../../engine/files/world-changes.ts';
import type { Game } from '../../../engine/game/game.ts';
import { canopyPicture, type Picture } from '../../../engine/render/picture.ts';
import { printOn } from '../../../engine/render/text.ts';
import type { Position } from '../../../engine/replay/position.ts';
import type { Subject } from '../../../engine/replay/subject.ts';
import { POWER_ON, Timeline } from '../../../engine/replay/timeline.ts';
import { callAt, traceFrame } from '../../../engine/trace/trace.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { bothPlanes } from '../../inspector/both-planes.ts';
import { momentAt } from '../../inspector/moment.ts';
import { OUR_WORLD } from '../../runtime/world.ts';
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
  readonly position: Position;
  readonly selection?: Subject;
  readonly whatIf?: WhatIf;
}

export type Tab =
  'map' | 'lines' | 'points' | 'variables' | 'code' | 'whatIf' | 'proof' | 'flights' | 'share';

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

/** The game at the moment on show, which is the end of a frame, a part or a call. */
export const moment = computed((): { game: Game; writesSoFar: number } => {
  const { timeline, position } = session.value;
  if (isWholeFrame(position)) return { game: timeline.stateAt(position.frame), writesSoFar: Infinity };
  const { state, call } = momentAt(timeline, position);
  return { game: state, writesSoFar: call.writesAfter };
});

/** What the cockpit shows, and so what is exported. */
export const pictureOnShow = computed((): Picture => {
  const { timeline, position } = session.value;
  if (!isWholeFrame(position)) return canopyPicture(bothPlanes(momentAt(timeline, position)));
  const { game } = moment.value;
  return printOn(
    canopyPicture(game),
    game.events.filter((event) => event.type === 'text'),
  );
});

/** The flight's ownership, or what it would be if the reader made it their own now. */
export function claimed({ own, start, name }: Session): Ownership {
  return own ?? { label: { name: start ? `${START_LABELS[start]} flight` : (name ?? 'Flight from a link') } };
}

export function isWholeFrame({ part, routine }: Position): boolean {
  return part === undefined && routine === undefined;
}

export function update(changes: Partial<Session>): void {
  session.value = { ...session.peek(), ...changes };
}

/** The nearest moment to a position that a flight really has. */
export function nearestPosition(timeline: Timeline, position: Position): Position {
  const frame = Math.max(POWER_ON, Math.min(position.frame, timeline.length - 1));
  const exists =
    frame === position.frame && (isWholeFrame(position) || callAt(traceFrame(timeline, frame), position));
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
} as const;

/** The panel that has most to say about a link. */
export function tabFor({
  selection,
  whatIf,
  position,
}: Pick<LabLink, 'selection' | 'whatIf' | 'position'>): Tab {
  if (whatIf) return 'whatIf';
  if (selection) return TAB_OF_SUBJECT[selection.kind];
  return position && !isWholeFrame(position) ? 'code' : 'map';
}

export function select(selection: Subject): void {
  if (mode.peek() === 'flying') mode.value = 'paused';
  update({ selection });
  tab.value = tabFor({ selection });
}

export function linkOf({ timeline, name, position, selection, whatIf }: Session): LabLink {
  return {
    flight: name ?? timeline.scenario,
    world: worldChecksum(timeline.world),
    made: madeOf(timeline.world),
    position,
    selection,
    whatIf,
  };
}
