// "What does this pixel of the dashboard show, and since when?"

import type { Game } from '../game/index.ts';
import { Blip, drawVectorLine, Indicator, rememberedLine, untouchedDashboard } from '../game/index.ts';
import type { CallName } from '../replay/index.ts';
import { POWER_ON, type Timeline, upsetsDials } from '../replay/index.ts';
import { Depth, watch } from '../trace/index.ts';
import { INSTRUMENTS, type Instrument, type InstrumentName } from './instruments.ts';

export interface InstrumentReading extends Instrument {
  readonly name: InstrumentName;
  /** The frame in which its variables were last read. There is none if it has yet to be drawn. */
  readonly readIn?: number;
  /** How many frames before the one asked about that was. 0 means that the reading is up to date. */
  readonly age?: number;
}

const NAMES = Object.keys(INSTRUMENTS) as InstrumentName[];

/** The instrument to which a pixel belongs, given as the screen's x and row. Where two share a dial, a hand has its own. */
export function instrumentAt(game: Game, x: number, row: number): InstrumentName | undefined {
  const here = NAMES.filter((name) => {
    const [left, right, top, bottom] = INSTRUMENTS[name].box;
    return x >= left && x <= right && row >= top && row <= bottom;
  });
  return here.includes('shortHand') && isOnHand(game, Indicator.shortHand, x, row) ? 'shortHand' : here[0];
}

function isOnHand(game: Game, indicator: number, x: number, row: number): boolean {
  const line = rememberedLine(game, indicator);
  const hand = { ...game, dashboard: untouchedDashboard() };
  drawVectorLine(hand, line, false);
  const alone = hand.dashboard.slice();
  // Lighting the pixel changes nothing only if the hand has lit it.
  drawVectorLine(hand, { x, row, width: 1, height: 1 }, false);
  return alone.every((byte, index) => byte === hand.dashboard[index]);
}

/** What is at a pixel of the dashboard at the end of a frame, or nothing for bare panel. */
export function readingAt(
  timeline: Timeline,
  frame: number,
  x: number,
  row: number,
): InstrumentReading | undefined {
  const name = instrumentAt(timeline.stateAt(frame), x, row);
  return name && readingOf(timeline, frame, name);
}

export function readingOf(timeline: Timeline, frame: number, name: InstrumentName): InstrumentReading {
  const instrument: Instrument = INSTRUMENTS[name];
  if (instrument.isImmediate) return { ...instrument, name, readIn: frame, age: 0 };
  let last = lastDrawing(timeline, frame, name);
  // The long hand draws the height that the short hand saw, a step earlier.
  if (name === 'longHand' && last?.isByGame) last = lastDrawing(timeline, last.frame, 'shortHand');
  return { ...instrument, name, ...(last && { readIn: last.frame, age: frame - last.frame }) };
}

const DRAWERS: ReadonlySet<CallName> = new Set(['UpdateIndicator', 'DrawRadarBlip', 'DrawFuelPixel']);

function draws(name: InstrumentName, routine: CallName, which: unknown): boolean {
  if (name === 'radar') return routine === 'DrawRadarBlip' && which === Blip.runway;
  if (name === 'fuel') return routine === 'DrawFuelPixel';
  const { indicator }: Instrument = INSTRUMENTS[name];
  return (
    routine === 'UpdateIndicator' && (which === Indicator.stickAgain ? Indicator.stick : which) === indicator
  );
}

/** It is drawn by the game in its turn, or by the timeline when a scenario has changed the state. */
function lastDrawing(
  timeline: Timeline,
  latest: number,
  name: InstrumentName,
): { frame: number; isByGame: boolean } | undefined {
  for (let frame = latest; frame >= POWER_ON; frame--) {
    const game = timeline.stateBefore(frame);
    const written = timeline.prepare(game, frame);
    let isByGame = false;
    function enter(routine: CallName, args: unknown[]): void {
      isByGame ||= draws(name, routine, args[1]);
    }
    watch({ depth: Depth.stateful, only: DRAWERS, enter }, () => timeline.run(game, frame));
    if (isByGame || (name !== 'radar' && upsetsDials(written))) return { frame, isByGame };
  }
  return undefined;
}
