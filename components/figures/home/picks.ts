// What can be picked in the opening picture: a line, by its ID, or an instrument, by its name.

import { greatest, group, least } from 'd3-array';
import type { World } from '../../../engine/game/index.ts';
import { LIST_CAPACITY } from '../../../engine/game/index.ts';
import type { LineStroke } from '../../../engine/questions/index.ts';
import { INSTRUMENTS, type InstrumentName } from '../../../engine/questions/index.ts';
import { rowOf } from '../../../engine/render/index.ts';
import { type FeatureKind, featureOfLine } from '../../../engine/world/index.ts';
import { pixelsOf } from '../../kit/blank-game.ts';
import { vec } from '../../kit/vec.ts';
import { note, path, type Shape } from '../../kit/views/shapes.ts';

export const NOTHING = 'nothing';

export function lineIn(pick: string): number | undefined {
  return /^\d+$/.test(pick) && Number(pick) < LIST_CAPACITY.linesToShow ? Number(pick) : undefined;
}

export function instrumentIn(pick: string): InstrumentName | undefined {
  return Object.hasOwn(INSTRUMENTS, pick) ? (pick as InstrumentName) : undefined;
}

export function isPick(text: string): boolean {
  return text === NOTHING || (lineIn(text) ?? instrumentIn(text)) !== undefined;
}

/** The keyboard's way round the picture: each line on the screen, and then each instrument. */
export function pickAfter(pick: string, strokes: readonly LineStroke[]): string {
  const picks = [...new Set(strokes.map(({ line }) => String(line))), ...Object.keys(INSTRUMENTS)];
  return picks[(picks.indexOf(pick) + 1) % picks.length];
}

export function outlineOf(name: InstrumentName): Shape {
  const [left, right, top, bottom] = INSTRUMENTS[name].box;
  const [y1, y2] = [rowOf(top), rowOf(bottom)];
  return path([vec(left, y1), vec(right, y1), vec(right, y2), vec(left, y2), vec(left, y1)], {
    tone: 'orange',
  });
}

const MOST_LABELS = 4;

/** Names the kinds of thing in view: each at its highest point, but the horizon at its left end. */
export function labelsFor(strokes: readonly LineStroke[], world: World): Shape[] {
  const kinds = group(strokes, ({ line }): FeatureKind => featureOfLine(line, world)?.kind ?? 'scenery');
  return [...kinds].slice(0, MOST_LABELS).flatMap(([kind, drawn]) => {
    const pixels = drawn.flatMap(({ stroke }) => pixelsOf(stroke));
    const at =
      kind === 'horizon' ? least(pixels, ({ x }) => Math.abs(x - 18)) : greatest(pixels, ({ y }) => y);
    return at ? note(at, kind, { tone: 'blue', side: kind === 'horizon' ? 'above' : 'left' }) : [];
  });
}
