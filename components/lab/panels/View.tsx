import type { JSX } from 'preact';
import { isInView } from '../../../engine/game/index.ts';
import {
  INSTRUMENTS,
  type InstrumentName,
  instrumentAt,
  linesAtPixel,
  strokesAt,
} from '../../../engine/questions/index.ts';
import { rowOf } from '../../../engine/render/index.ts';
import { linesOfObject, linesOfPoint } from '../../../engine/world/index.ts';
import { formatFrame } from '../../kit/format.ts';
import { type Spot, vec } from '../../kit/vec.ts';
import { PictureView } from '../../kit/views/PictureView.tsx';
import { path, ring, type ShapeList } from '../../kit/views/shapes.ts';
import { isEdited, lookInside } from '../session/inside.ts';
import { mode, moment, pictureOnShow, type Session, select, session } from '../session/session.ts';

/** The lines that the reader's selection stands for. */
export function selectedLines({ timeline, position, selection }: Session): number[] {
  if (!selection || selection.kind === 'cell' || selection.kind === 'dial') return [];
  if (selection.kind === 'pixel')
    return lookInside(timeline, () => linesAtPixel(timeline, position.frame, selection)).answer ?? [];
  if (selection.kind === 'line') return selection.id < timeline.world.numberOfLines[0] ? [selection.id] : [];
  return (selection.kind === 'point' ? linesOfPoint : linesOfObject)(timeline.world, selection.id);
}

/** A link may name anything. */
export function selectedDial({ selection }: Session): InstrumentName | undefined {
  const isKnown = selection?.kind === 'dial' && Object.hasOwn(INSTRUMENTS, selection.name);
  return isKnown ? (selection.name as InstrumentName) : undefined;
}

function marksOf(current: Session): ShapeList {
  const { selection } = current;
  if (selection?.kind === 'pixel') return [ring(vec(selection.x, selection.y), { tone: 'orange' })];
  const dial = selectedDial(current);
  if (!dial) return [];
  const [left, right, top, bottom] = INSTRUMENTS[dial].box;
  const corners = [vec(left, top), vec(right, top), vec(right, bottom), vec(left, bottom), vec(left, top)];
  return [
    path(
      corners.map(({ x, y }) => vec(x, rowOf(y))),
      { tone: 'orange' },
    ),
  ];
}

function pick(line: number | undefined, pixel: Spot): void {
  const name = instrumentAt(moment.peek().game, pixel.x, rowOf(pixel.y));
  if (name) select({ kind: 'dial', name });
  else if (line !== undefined) select({ kind: 'line', id: line });
  else if (isInView(pixel)) select({ kind: 'pixel', x: pixel.x, y: pixel.y });
}

/** The whole screen at the moment on show, with whatever is selected. */
export function View(): JSX.Element {
  const { timeline, position, selection } = session.value;
  // The sandbox cannot look inside frames as fast as they are replayed.
  const isBare = mode.value === 'flying' || (mode.value === 'replaying' && isEdited(timeline));
  const lines = isBare ? [] : selectedLines(session.value);
  const label = selection?.kind === 'line' ? `line ${selection.id}` : undefined;
  return (
    <PictureView
      label={`The view and the dashboard in ${formatFrame(position.frame)}`}
      picture={pictureOnShow.value}
      strokes={isBare ? [] : lookInside(timeline, () => strokesAt(timeline, position.frame)).answer}
      highlights={lines.map((line) => ({ line, label }))}
      shapes={isBare ? [] : marksOf(session.value)}
      onPick={pick}
    />
  );
}
