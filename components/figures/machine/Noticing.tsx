import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { FOREWARNED, FRAMES_AFTER, SETTLING_FRAMES, SPUN_ROUND } from './experiments/arrival.ts';

const FIELDS = { frame: integer(0, FRAMES_AFTER, 0) };
const SLOWED_BY = 3;

export const declaration = declareFigure({ id: 'noticing', fields: FIELDS, world: 'ours' });

export function Noticing({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const frame = SETTLING_FRAMES + figure.state.frame;
  const [forewarned, spun] = [FOREWARNED, SPUN_ROUND].map((each) =>
    flight(each, figure.world).stateAt(frame),
  );
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: SLOWED_BY * frameTime(spun) });
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${figure.state.frame}. Lines noticed: ${forewarned.linesToShow.length} by the first pilot, and ${spun.linesToShow.length} by the second.`}
      lab={{ flight: SPUN_ROUND, position: { frame } }}
      wide
    >
      <Columns>
        <Panel title="Facing the town all along">
          <Canopy label="The first pilot’s view" screen={forewarned} />
        </Panel>
        <Panel title="Just spun round to face it">
          <Canopy label="The second pilot’s view" screen={spun} />
        </Panel>
      </Columns>
      <Scrubber {...playback} />
    </Figure>
  );
}
