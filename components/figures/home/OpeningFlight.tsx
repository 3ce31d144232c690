import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { instrumentAt, strokesAt } from '../../../engine/questions/index.ts';
import { rowOf } from '../../../engine/render/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, text } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatNumber } from '../../kit/format.ts';
import { frameTime, milesPerHour, planeOf } from '../../kit/readings.ts';
import type { Spot } from '../../kit/vec.ts';
import { Readout } from '../../kit/views/Readout.tsx';
import { Screen } from '../../kit/views/Screen.tsx';
import { flight } from '../../runtime/flights.ts';
import { onDemand } from '../../runtime/on-demand.ts';
import { OPENING_FLIGHT } from '../../scenarios/home-town.ts';
import { Answer } from './Answer.tsx';
import { DialNames } from './DialNames.tsx';
import { type OwnFlight, takeOver } from './own-flight.ts';
import { instrumentIn, isPick, labelsFor, lineIn, NOTHING, outlineOf, pickAfter } from './picks.ts';
import './opening-flight.css';

const FIELDS = { frame: integer(1, 130, 30), pick: text(NOTHING, isPick) };

export const declaration = declareFigure({
  id: 'flight',
  fields: FIELDS,
  world: 'current',
  scenarios: [OPENING_FLIGHT],
});

const controls = onDemand('The joystick', () => import('./Controls.tsx'));

const STAGES = {
  watching: { button: 'Take the controls', advice: '' },
  flying: {
    button: 'Pause',
    advice:
      'You are flying. Hold Roll, but only tap Climb and Dive. The arrow keys act as a real stick: up dives, and down climbs.',
  },
  paused: { button: 'Fly on', advice: '' },
  over: { button: 'Try again', advice: 'That flight is over. Open it in the lab to rewind it and see why.' },
};

/** The home page's cockpit. It is flying before the reader has done anything, and they can take over. */
export function OpeningFlight({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world, state } = figure;
  const cockpit = useRef<HTMLDivElement>(null);
  const [own, setOwn] = useState<OwnFlight>();
  useEffect(() => setOwn(undefined), [world, figure.linksFollowed]);

  const opening = flight(OPENING_FLIGHT, world);
  const timeline = own?.timeline ?? opening;
  const frame = own ? timeline.length - 1 : state.frame;
  const game = timeline.stateAt(frame);
  const strokes = strokesAt(timeline, frame);
  const playback = usePlayback(figure, 'frame', {
    ...FIELDS.frame,
    pause: frameTime(game),
    loop: true,
    autoplay: true,
  });
  const [line, instrument] = [lineIn(state.pick), instrumentIn(state.pick)];
  const [speed, height] = [milesPerHour(game.velocityP.z), planeOf(game).at.y];
  const stage = own?.status ?? 'watching';
  const { value: loaded, message } = controls.state.value;
  const advice = message || (state.pick === NOTHING && STAGES[stage].advice);

  function pause(): void {
    setOwn((now) => (now?.status === 'flying' ? { ...now, status: 'paused' } : now));
  }
  async function fly(): Promise<void> {
    playback.onChange(state.frame);
    if (!(await controls.load())) return;
    figure.set({ pick: NOTHING });
    setOwn((now) =>
      now && now.status !== 'over' ? { ...now, status: 'flying' } : takeOver(opening, state.frame),
    );
  }
  function watchAgain(): void {
    setOwn(undefined);
    playback.playFrom(state.frame);
    cockpit.current?.focus({ preventScroll: true });
  }
  function ask(pick: string): void {
    pause();
    playback.onChange(state.frame);
    figure.set({ pick });
  }
  function pickAt(nearest: number | undefined, { x, y }: Spot): void {
    const pick = y < 0 ? instrumentAt(game, x, rowOf(y)) : nearest;
    if (pick === undefined) figure.set({ pick: NOTHING });
    else ask(String(pick));
  }

  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: flying at ${speed} mph, ${height} feet up.`}
      lab={{
        flight: own ? timeline.scenario : OPENING_FLIGHT,
        position: { frame },
        selection:
          line === undefined ? instrument && { kind: 'dial', name: instrument } : { kind: 'line', id: line },
      }}
      wide
    >
      <div class={stage === 'flying' ? 'opening-flight flying' : 'opening-flight'}>
        <div ref={cockpit} class="opening-cockpit" role="application" aria-label="Cockpit" tabIndex={-1}>
          <div class="opening-screen">
            <Screen
              screen={game}
              label="The cockpit: the view ahead, and the dashboard below it"
              strokes={strokes}
              highlights={line === undefined ? [] : [{ line, label: `line ${line}` }]}
              shapes={[labelsFor(strokes, world), instrument && outlineOf(instrument)]}
              onPick={pickAt}
            />
            <DialNames />
          </div>
          {own && loaded ? (
            <loaded.Controls
              own={own}
              game={game}
              cockpit={cockpit}
              onChange={setOwn}
              onPause={pause}
              onResume={() => stage === 'paused' && fly()}
            />
          ) : (
            <Scrubber {...playback} />
          )}
        </div>
        <div class="opening-side">
          <div class="opening-buttons">
            <Button primary onClick={stage === 'flying' ? pause : fly}>
              {STAGES[stage].button}
            </Button>
            {own && <Button onClick={watchAgain}>Hand back</Button>}
          </div>
          <div
            class={state.pick === NOTHING ? 'opening-answer screen-only' : 'opening-answer'}
            role="status"
            aria-live={playback.playing ? 'off' : undefined}
          >
            {advice ? <p>{advice}</p> : <Answer pick={state.pick} world={world} strokes={strokes} />}
          </div>
          <Button onClick={() => ask(pickAfter(state.pick, strokes))}>
            {state.pick === NOTHING ? 'Pick one for me' : 'Pick another'}
          </Button>
          <Readout
            readings={[
              { name: 'Speed', value: `${speed} mph` },
              { name: 'Height', value: `${formatNumber(height)} ft` },
              { name: 'Lines drawn', value: new Set(strokes.map((drawn) => drawn.line)).size },
            ]}
          />
        </div>
      </div>
    </Figure>
  );
}
