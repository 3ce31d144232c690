import { type Position, parsePosition } from '../../engine/replay/index.ts';
import { type Field, text } from '../kit/figure/fields.ts';

/** A figure's field that holds a position, in its text form, in a flight of so many frames. */
export function positionField(initial: string, frames: number): Field<string> {
  return text(initial, (value) => (parsePosition(value)?.frame ?? frames) < frames);
}

export function positionIn(value: string): Position {
  return parsePosition(value) ?? { frame: 0 };
}
