// The page's one loudspeaker. Nothing is fetched, and nothing sounds, until `wakeSpeaker` is called.
//
//   <Button onClick={async () => (await wakeSpeaker()) && playCommands(commands)}>Listen</Button>

import { computed } from '@preact/signals';
import type { SoundCommand } from '../../engine/sound/index.ts';
import { onDemand } from './on-demand.ts';
import workletAddress from './sound.worklet.ts?worker&url';

/** The loudest of the game's sounds, all together, stay just short of clipping. */
const VOLUME = 0.5;
/** The chip's output is never negative, so its steady part is filtered out. The upper limit is jsbeeb's. */
const [LOWEST_HZ, HIGHEST_HZ] = [20, 7000];

/** A context that has failed to fetch a module will not ask for it again, so each attempt makes its own. */
async function connect(): Promise<{ context: AudioContext; port: MessagePort }> {
  const context = new AudioContext();
  try {
    await context.audioWorklet.addModule(workletAddress);
  } catch (error) {
    context.close();
    throw error;
  }
  const synthesiser = new AudioWorkletNode(context, 'synthesiser', { numberOfInputs: 0 });
  synthesiser
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: LOWEST_HZ }))
    .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: HIGHEST_HZ }))
    .connect(new GainNode(context, { gain: VOLUME }))
    .connect(context.destination);
  return { context, port: synthesiser.port };
}

const speaker = onDemand('The sound', connect);

export const isSpeakerLoading = computed(() => speaker.state.value.status === 'loading');
/** What to tell the reader if it could not be fetched. Otherwise empty. */
export const speakerProblem = computed(() => (isSpeakerLoading.value ? '' : speaker.state.value.message));

/** Call it from a click or a key, as browsers insist. Says whether there is now a speaker; call again to retry. */
export async function wakeSpeaker(): Promise<boolean> {
  speaker.state.peek().value?.context.resume();
  return (await speaker.load()) !== undefined;
}

/** Says whether they will be heard, which they will not before the speaker wakes, or in a hidden tab. */
export function playCommands(commands: readonly SoundCommand[]): boolean {
  const port = document.hidden ? undefined : speaker.state.peek().value?.port;
  port?.postMessage(commands);
  return port !== undefined;
}

/** Stops what is playing, and forgets what was to come. */
export function hushSpeaker(): void {
  speaker.state.peek().value?.port.postMessage(null);
}
