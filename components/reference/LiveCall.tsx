import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { findCall } from '../../engine/questions/index.ts';
import type { CallName } from '../../engine/replay/index.ts';
import {
  formatPosition,
  POWER_ON,
  type Position,
  parsePosition,
  readCell,
} from '../../engine/replay/index.ts';
import type { Call } from '../../engine/trace/index.ts';
import { callAt, stackOf, stateBefore, traceFrame, writesOf } from '../../engine/trace/index.ts';
import { WithOriginal } from '../disc/machine/WithOriginal.tsx';
import { Button } from '../kit/controls/Button.tsx';
import { Scrubber } from '../kit/controls/Scrubber.tsx';
import { Figure } from '../kit/figure/Figure.tsx';
import { oneOf, text } from '../kit/figure/fields.ts';
import { Columns, Panel } from '../kit/figure/layout.tsx';
import { useFigure } from '../kit/figure/use-figure.ts';
import { formatFrame, formatFrameNumber } from '../kit/format.ts';
import { PartLink, RoutineLink } from '../kit/links/reference.tsx';
import { flight } from '../runtime/flights.ts';
import { ChangeTable, resultRows, ValueTable } from './CallTables.tsx';
import { Cockpit } from './Cockpit.tsx';
import { callAtOrNear, callNear } from './nearest-call.ts';
import { SortieChoice } from './SortieChoice.tsx';
import { SORTIES, type SortieName } from './sorties.ts';

interface Props {
  routine: CallName;
  /** The names of its parameters, without the game. */
  parameters: readonly string[];
  /** The single numbers of the state that it may read. */
  reads: readonly string[];
  /** The sorties that call it, and the call to start with. */
  flights: readonly SortieName[];
  start: { flight: SortieName; position: string };
  withDashboard: boolean;
}

function Route({ call }: { call: Call }): JSX.Element {
  const callers = stackOf(call).filter(({ kind }) => kind === 'routine' || kind === 'part');
  return (
    <ol class="route" aria-label="How it was reached">
      {callers.reverse().map(({ name, part, order }) => (
        <li key={order}>
          {part ? (
            <PartLink part={part} />
          ) : order === call.order ? (
            <code>{name}</code>
          ) : (
            <RoutineLink name={name} />
          )}
        </li>
      ))}
    </ol>
  );
}

/** One real call of a routine, from a flight that runs in the page. */
export function LiveCall({ routine, parameters, reads, flights, start, withDashboard }: Props): JSX.Element {
  const fields = {
    flight: oneOf(flights, start.flight),
    at: text(start.position, (at) => !!parsePosition(at)),
  };
  const figure = useFigure({ id: 'live-call', fields, world: 'ours' });
  const sortie = SORTIES[figure.state.flight];
  const timeline = flight(sortie, figure.world);
  const { position, previous, next } = useMemo(() => {
    const position = callAtOrNear(timeline, routine, parsePosition(figure.state.at));
    return {
      position,
      previous: findCall(timeline, routine, position, -1),
      next: findCall(timeline, routine, position),
    };
  }, [timeline, figure.state.at]);

  const trace = traceFrame(timeline, position.frame);
  const call = callAt(trace, position) ?? trace.root;
  const inFrame = trace.calls.filter(({ name }) => name === routine);
  const which = inFrame.length > 1 ? `Call ${inFrame.indexOf(call) + 1} of ${inFrame.length}` : 'The call';
  const when = `${which} in ${formatFrame(position.frame)}`;
  const before = stateBefore(trace, call);
  const inputs = [
    ...parameters.map((name, index) => ({ name, value: call.args[index] })),
    ...reads.map((name) => ({ name, value: readCell(before, { field: name }), isVariable: true })),
  ];

  // The thumb stays where it is put, even between calls. One that jumped to the call would fight the reader's hand.
  const [thumb, setThumb] = useState<{ frame: number; at: string }>();
  const frame = thumb?.at === figure.state.at ? thumb.frame : position.frame;
  function go(to?: Position, frame?: number): void {
    if (!to) return;
    const at = formatPosition(to);
    setThumb({ frame: frame ?? to.frame, at });
    figure.set({ at });
  }
  function fly(name: SortieName): void {
    const to = callNear(flight(SORTIES[name], figure.world), routine, SORTIES[name].highlight);
    setThumb(undefined);
    figure.set({ flight: name, at: formatPosition(to) });
  }

  return (
    <Figure
      of={figure}
      wide
      caption={`A real call of ${routine}, and the view at the end of its frame.`}
      summary={`${when}.`}
      lab={{ flight: { seed: sortie.seed, steps: sortie.steps }, position }}
    >
      <Columns>
        <Panel>
          <SortieChoice among={flights} value={figure.state.flight} onChange={fly} />
          <Cockpit
            game={trace.end}
            withDashboard={withDashboard}
            label="The view from the cockpit at the end of this frame"
          />
          <Scrubber
            min={POWER_ON}
            max={timeline.length - 1}
            value={frame}
            format={formatFrameNumber}
            onChange={(to) => go(callNear(timeline, routine, to), to)}
          />
          <div class="call-stepper">
            <Button icon="back" label="Previous call" disabled={!previous} onClick={() => go(previous)} />
            <Button icon="forward" label="Next call" disabled={!next} onClick={() => go(next)} />
            <span>
              <strong>{when}</strong>
              {frame !== position.frame && <small> (none in {formatFrame(frame)})</small>}
            </span>
          </div>
          <Route call={call} />
        </Panel>
        <Panel>
          {inputs.length > 0 && <ValueTable title="Inputs" values={inputs} />}
          {call.result !== undefined && <ValueTable title="Returns" values={resultRows(call.result)} />}
          {call.stateful && <ChangeTable writes={writesOf(trace, call)} />}
        </Panel>
      </Columns>
      <WithOriginal>
        {({ OriginalCall }, copy) => (
          <OriginalCall copy={copy} world={figure.world} scenario={sortie} position={position} />
        )}
      </WithOriginal>
    </Figure>
  );
}
