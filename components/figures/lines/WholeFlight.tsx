import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { stageOf, strokesAt, verdictAt } from '../../../engine/questions/index.ts';
import { allLines } from '../../../engine/world/index.ts';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { STAGE_STYLES, StageLegend } from '../../kit/views/stages.tsx';
import { flight } from '../../runtime/flights.ts';
import { BRIDGE_FLIGHT } from '../../scenarios/lines-bridge.ts';
import { FIRST_FRAME, frameField, lineField, lineWithin } from './experiments/bridge-flight.ts';
import { explainer, Reason } from './Reason.tsx';
import { VerdictStrip } from './VerdictStrip.tsx';

const FIELDS = { frame: frameField(204), line: lineField(17) };

export const declaration = declareFigure({
  id: 'verdicts',
  fields: FIELDS,
  world: 'ours',
  scenarios: [BRIDGE_FLIGHT],
});

/** Every verdict of a flight. Any cell opens its frame and its reason. */
export function WholeFlight({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const line = lineWithin(figure.world, figure.state.line);
  const timeline = flight(BRIDGE_FLIGHT, figure.world);
  const { label } = STAGE_STYLES[stageOf(verdictAt(timeline, line, frame))];
  // To pick a line or a frame, or to follow a link to one, is to ask why.
  const hasAsked = figure.linksFollowed > 0 || frame !== FIELDS.frame.initial || line !== FIELDS.line.initial;
  useEffect(() => void (hasAsked && explainer.load()), [hasAsked]);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Line ${line} in frame ${frame}: ${label}.`}
      lab={{ flight: BRIDGE_FLIGHT, position: { frame }, selection: { kind: 'line', id: line } }}
      wide
    >
      <Columns widths={[4, 3]}>
        <Panel>
          <StageLegend />
          <VerdictStrip timeline={timeline} line={line} frame={frame} onPick={figure.set} />
        </Panel>
        <Panel>
          <Reason
            timeline={timeline}
            frame={frame}
            line={line}
            flight={BRIDGE_FLIGHT.name}
            firstFrame={FIRST_FRAME}
            onFrame={(then) => figure.set({ frame: then })}
          />
          <Scrubber {...figure.bind('frame')} />
          <LinePicker
            lines={allLines(figure.world)}
            value={line}
            onChange={(picked) => figure.set({ line: picked })}
          />
          <Canopy
            label="The view from the cockpit in this frame"
            screen={timeline.stateAt(frame)}
            strokes={strokesAt(timeline, frame)}
            highlights={[{ line, label: `line ${line}` }]}
            onPick={(picked) => picked !== undefined && figure.set({ line: picked })}
          />
        </Panel>
      </Columns>
    </Figure>
  );
}
