import type { JSX } from 'preact';
import { formatPosition, formatSubject, type Position, parseSubject } from '../../../engine/replay/index.ts';
import { bothPlanes } from '../../inspector/both-planes.ts';
import { CallStack } from '../../inspector/CallStack.tsx';
import { signatureOf } from '../../inspector/call-words.ts';
import { FrameScrubber } from '../../inspector/FrameScrubber.tsx';
import { momentAt } from '../../inspector/moment.ts';
import { pointsWritten } from '../../inspector/point-rows.ts';
import { positionField, positionIn } from '../../inspector/position-field.ts';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { text } from '../../kit/figure/fields.ts';
import { Columns } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatFrameLabel } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { LAST_FRAME, SHOT_FRAME, shotFlight } from '../shared/bridge-shot.ts';
import { StepChanges } from './StepChanges.tsx';

const FIELDS = {
  at: positionField(`${SHOT_FRAME}.13`, LAST_FRAME + 1),
  pick: text('none', (value) => value === 'none' || parseSubject(value) !== undefined),
};

export const declaration = declareFigure({
  id: 'scrubber',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [SHOT_FLIGHT],
});

export function TheScrubber({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const position = positionIn(figure.state.at);
  const selection = parseSubject(figure.state.pick);
  const moment = momentAt(shotFlight(figure.world), position);
  const { trace, call } = moment;
  const go = (to: Position): void => figure.set({ at: formatPosition(to) });
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${formatFrameLabel(trace.frame)}, after ${signatureOf(call)}, which wrote to ${formatCount(pointsWritten(moment).size, 'point')}.`}
      lab={{ flight: SHOT_FLIGHT, position, selection }}
      wide
    >
      <Columns>
        <Canopy label="The new picture in white, over the old one in blue" screen={bothPlanes(moment)} />
        <CallStack moment={moment} onGo={go} rows={7} />
      </Columns>
      <FrameScrubber key={figure.linksFollowed} moment={moment} onChange={go} />
      <StepChanges
        moment={moment}
        selection={selection}
        onSelect={(subject) => figure.set({ pick: formatSubject(subject) })}
      />
    </Figure>
  );
}
