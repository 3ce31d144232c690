import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees } from '../../kit/format.ts';
import { toDegrees } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { BANKING_FLIGHT } from '../../scenarios/rotation-bridge.ts';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { MatrixTable } from './MatrixTable.tsx';

const FIELDS = { frame: integer(1, 80, 34) };

export const declaration = declareFigure({
  id: 'nine-numbers',
  fields: FIELDS,
  world: 'current',
  scenarios: [BANKING_FLIGHT],
});

export function NineNumbers({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const { timeline, game, playback } = useLoopingFlight(figure, BANKING_FLIGHT);
  // A frame's matrices are built from the angles that the frame before left.
  const { x, y, z } = timeline.stateBefore(frame).rotation;
  const readings = Object.entries({ Pitch: x, Heading: y, Roll: z }).map(([name, angle]) => ({
    name,
    value: formatDegrees(toDegrees(angle)),
  }));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${readings.map(({ name, value }) => `${name} ${value}.`).join(' ')}`}
      lab={{ flight: BANKING_FLIGHT, position: { frame, part: 1, routine: 'SetMatrices' } }}
      wide
    >
      <Columns widths={[32, 15]}>
        <Canopy label="The view from the cockpit" screen={game} />
        <Panel>
          <MatrixTable id={1} matrix={game.matrix1} />
          <div class="angle-readout">
            <Readout readings={readings} />
          </div>
        </Panel>
      </Columns>
      <Scrubber {...playback} />
    </Figure>
  );
}
