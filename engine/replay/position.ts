// A moment in a flight, named so that a link to it outlives any change to the engine's helpers or line numbers.

import type { CallName } from './call-names.ts';

/** A frame; or one of its parts; or a call in that part, or in the whole frame if no part is given. */
export interface Position {
  readonly frame: number;
  /** From 1 to 15. */
  readonly part?: number;
  /** The name of a routine (FireGuns) or of a step (gatherAtPlane). */
  readonly routine?: CallName;
  /** Which call of that name, counting from 1. The first, if left out. */
  readonly occurrence?: number;
}

/** `40`, `40.5`, `40.1.FireGuns` or `40.5.ProcessLine.3`. */
export function formatPosition({ frame, part, routine, occurrence = 1 }: Position): string {
  return [frame, part, routine, routine && occurrence > 1 ? occurrence : undefined]
    .filter((piece) => piece !== undefined)
    .join('.');
}

const POSITION = /^(-1|\d{1,7})(?:\.([1-9]|1[0-5]))?(?:\.([A-Za-z]\w{0,40})(?:\.([1-9]\d{0,6}))?)?$/;

export function parsePosition(text: string): Position | undefined {
  const [, frame, part, routine, occurrence] = POSITION.exec(text) ?? [];
  if (frame === undefined) return undefined;
  return {
    frame: Number(frame),
    ...(part && { part: Number(part) }),
    // A link may name anything. What the game does not have matches no call.
    ...(routine && { routine: routine as CallName }),
    ...(occurrence && { occurrence: Number(occurrence) }),
  };
}
