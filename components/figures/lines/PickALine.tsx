import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/index.ts';
import { lineName } from '../../../engine/world/index.ts';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { LineName } from '../../kit/views/LineName.tsx';
import { BRIDGE_FLIGHT } from '../../scenarios/lines-bridge.ts';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { lineField, lineWithin } from './experiments/bridge-flight.ts';
import { PickerRow } from './PickerRow.tsx';

/** The part of the flight in which the bridge is in view. */
const FIELDS = { frame: integer(50, 165, 90), line: lineField(17) };

export const declaration = declareFigure({
  id: 'pick',
  fields: FIELDS,
  world: 'current',
  scenarios: [BRIDGE_FLIGHT],
});

/** A flight in which any line can be picked, and named. */
export function PickALine({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const line = lineWithin(figure.world, figure.state.line);
  const { timeline, game, playback } = useLoopingFlight(figure, BRIDGE_FLIGHT);
  const strokes = strokesAt(timeline, frame);
  const drawn = [...new Set(strokes.map((stroke) => stroke.line))].sort((a, b) => a - b);
  const presence = drawn.includes(line) ? 'is one of them' : 'is not among them';
  function pick(picked: number | undefined): void {
    // A moving line is hard to hit, so even a miss stops the flight.
    playback.onChange(frame);
    if (picked !== undefined) figure.set({ line: picked });
  }
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame} has ${formatCount(drawn.length, 'line')} in it. Line ${line}, ${lineName(line)}, ${presence}.`}
      lab={{ flight: BRIDGE_FLIGHT, position: { frame }, selection: { kind: 'line', id: line } }}
    >
      <Canopy
        label="The view from the cockpit, turning towards a suspension bridge"
        screen={game}
        strokes={strokes}
        highlights={[{ line, label: `line ${line}`, side: 'right' }]}
        onPick={pick}
      />
      <Scrubber {...playback} />
      <PickerRow>
        <LineName world={figure.world} line={line} />
        <LinePicker lines={drawn} value={line} onChange={pick} />
      </PickerRow>
    </Figure>
  );
}
