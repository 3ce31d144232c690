// A figure is silent until its own button is pressed. Only one sounds at a time, and only while it can be seen.

import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Note } from '../../../engine/game/index.ts';
import type { SoundCommand } from '../../../engine/sound/index.ts';
import { Conductor } from '../../../engine/sound/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { FigureBase } from '../../kit/figure/use-figure.ts';
import type { Playback } from '../../kit/figure/use-playback.ts';
import {
  hushSpeaker,
  isSpeakerLoading,
  playCommands,
  speakerProblem,
  wakeSpeaker,
} from '../../runtime/speaker.ts';
import { useInView } from '../../runtime/use-in-view.ts';
import './listen.css';

interface Props {
  of: FigureBase;
  /** The control that sits beside the button. */
  children: ComponentChildren;
}

/** The IDs of the figure whose button was last pressed, and of the one that is sounding. */
const asked = signal<string | undefined>(undefined);
const sounding = signal<string | undefined>(undefined);

function stop(): void {
  sounding.value = undefined;
  asked.value = undefined;
  hushSpeaker();
}

async function start(id: string): Promise<void> {
  stop();
  asked.value = id;
  if ((await wakeSpeaker()) && asked.peek() === id) sounding.value = id;
}

function ListenRow({ of: { id, element }, children }: Props): JSX.Element {
  const isAsked = asked.value === id;
  const isSounding = sounding.value === id;
  const isInView = useInView(element);
  useEffect(() => {
    if (!isInView && asked.peek() === id) stop();
  }, [isInView]);
  return (
    <div class="listen">
      <Button primary={!isSounding} onClick={isSounding ? stop : () => start(id)}>
        {isSounding ? 'Mute' : isAsked && isSpeakerLoading.value ? 'Loading…' : 'Listen'}
      </Button>
      {children}
      <p role="status">{isAsked && speakerProblem.value}</p>
    </div>
  );
}

/** Plays commands, and again when they change. A sound that ends is repeated `every` so many milliseconds. */
export function Listen(props: Props & { to: readonly SoundCommand[]; every?: number }): JSX.Element {
  const { of: figure, to: commands, every } = props;
  const isSounding = sounding.value === figure.id;
  useEffect(() => {
    if (!isSounding) return;
    playCommands(commands);
    if (!every) return;
    const timer = setInterval(() => sounding.peek() === figure.id && playCommands(commands), every);
    return () => clearInterval(timer);
  }, [isSounding, JSON.stringify(commands)]);
  return <ListenRow {...props} />;
}

/** Plays each frame's sounds while the flight is playing, and falls silent when it is paused or scrubbed. */
export function ListenToFlight(props: Props & { playback: Playback; sounds: readonly Note[] }): JSX.Element {
  const { of: figure, playback, sounds } = props;
  const { value: frame, playing } = playback;
  const isSounding = sounding.value === figure.id;
  const conductor = useRef(new Conductor());
  useEffect(() => {
    if (isSounding && !playing) playback.onToggle();
  }, [isSounding]);
  useEffect(() => {
    if (isSounding && playing) playCommands(conductor.current.commandsFor(sounds));
    else conductor.current = new Conductor();
    if (isSounding && !playing) hushSpeaker();
  }, [isSounding, playing, frame]);
  return <ListenRow {...props} />;
}
