import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Position } from '../../engine/replay/index.ts';
import { partOf, positionOf } from '../../engine/trace/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Choice } from '../kit/controls/Choice.tsx';
import { Scrubber } from '../kit/controls/Scrubber.tsx';
import { formatFrameLabel } from '../kit/format.ts';
import { frameTime } from '../kit/readings.ts';
import { useClock } from '../runtime/clock.ts';
import { signatureOf } from './call-words.ts';
import type { Moment } from './moment.ts';
import {
  atGrain,
  type Grain,
  grainOf,
  nextStop,
  placeAmong,
  stepBack,
  stepInto,
  stepOut,
  stepOver,
  stopsOf,
} from './stepping.ts';
import './frame-scrubber.css';

interface Props {
  moment: Moment;
  onChange: (position: Position) => void;
}

const GRAINS: readonly (readonly [Grain, string])[] = [
  ['frame', 'Frames'],
  ['part', 'Parts'],
  ['call', 'Calls'],
];

/** Frames play at the BBC Micro's pace, and these at a pace that can be followed. */
const PAUSE_MS = { part: 700, call: 50 } as const;

/** One track that runs over a flight's frames, a frame's fifteen parts or all its calls, with a debugger's buttons. */
export function FrameScrubber({ moment, onChange }: Props): JSX.Element {
  const { timeline, trace, call, state } = moment;
  const grain = grainOf(call);
  const stops = stopsOf(trace, grain);
  const element = useRef<HTMLDivElement>(null);
  const [playing, setPlaying] = useState(false);

  const pause = grain === 'frame' ? frameTime(state) : PAUSE_MS[grain];
  useClock(element, { playing, showing: call, pause }, () => {
    const next = nextStop(moment);
    if (next) onChange(next);
    else setPlaying(false);
  });

  function go(position: Position | undefined): void {
    setPlaying(false);
    if (position) onChange(position);
  }
  function toggle(): void {
    if (!playing && grain === 'frame' && trace.frame === timeline.length - 1) onChange({ frame: 0 });
    setPlaying(!playing);
  }
  const track =
    grain === 'frame'
      ? {
          label: 'Frame',
          max: timeline.length - 1,
          value: trace.frame,
          onChange: (frame: number) => go({ frame }),
        }
      : {
          label: grain === 'part' ? 'Part' : 'Call',
          min: 1,
          max: stops.length,
          value: placeAmong(stops, call) + 1,
          onChange: (place: number) => go(positionOf(trace, stops[place - 1])),
        };
  const part = grain === 'call' && partOf(call)?.part;

  return (
    <div ref={element} class="frame-scrubber">
      <Scrubber {...track} playing={playing} onToggle={toggle} />
      <Choice
        label="Move by"
        hideLabel
        options={GRAINS}
        value={grain}
        onChange={(next) => go(atGrain(moment, next))}
      />
      <div class="control">
        <Button label="Step back" onClick={() => go(stepBack(moment))}>
          Back
        </Button>
        <Button label="Step into" disabled={call.children.length === 0} onClick={() => go(stepInto(moment))}>
          Into
        </Button>
        <Button label="Step over" onClick={() => go(stepOver(moment))}>
          Over
        </Button>
        <Button label="Step out" disabled={!call.parent} onClick={() => go(stepOut(moment))}>
          Out
        </Button>
      </div>
      <p class="whereabouts">
        {formatFrameLabel(trace.frame)}
        {part && `, part ${part}`}, {call.parent ? 'after ' : 'at its end'}
        {call.parent && <strong>{signatureOf(call)}</strong>}
      </p>
    </div>
  );
}
