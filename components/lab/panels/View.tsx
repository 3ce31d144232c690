import type { JSX } from 'preact';
import { isInView } from '../../../engine/game/drawing/screen.ts';
import { linesAtPixel, strokesAt } from '../../../engine/questions/pixels.ts';
import { linesOfObject, linesOfPoint } from '../../../engine/world/geometry.ts';
import { formatFrame } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { PictureView } from '../../kit/views/PictureView.tsx';
import { ring } from '../../kit/views/shapes.ts';
import { mode, pictureOnShow, type Session, select, session } from '../session/session.ts';

/** The lines that the reader's selection stands for. */
export function selectedLines({ timeline, position, selection }: Session): number[] {
  if (!selection || selection.kind === 'cell') return [];
  if (selection.kind === 'pixel') return linesAtPixel(timeline, position.frame, selection);
  if (selection.kind === 'line') return selection.id < timeline.world.numberOfLines[0] ? [selection.id] : [];
  return (selection.kind === 'point' ? linesOfPoint : linesOfObject)(timeline.world, selection.id);
}

/** The canopy at the moment on show, with the game's printed text and whatever is selected. */
export function View(): JSX.Element {
  const { timeline, position, selection } = session.value;
  const isFlying = mode.value === 'flying';
  const lines = isFlying ? [] : selectedLines(session.value);
  const label = selection?.kind === 'line' ? `line ${selection.id}` : undefined;
  return (
    <PictureView
      label={`The view from the cockpit in ${formatFrame(position.frame)}`}
      picture={pictureOnShow.value}
      strokes={isFlying ? [] : strokesAt(timeline, position.frame)}
      highlights={lines.map((line) => ({ line, label }))}
      shapes={[
        !isFlying && selection?.kind === 'pixel' && ring(vec(selection.x, selection.y), { tone: 'orange' }),
      ]}
      onPick={(line, pixel) => {
        if (line !== undefined) select({ kind: 'line', id: line });
        else if (isInView(pixel)) select({ kind: 'pixel', ...pixel });
      }}
    />
  );
}
