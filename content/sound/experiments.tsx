import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { pulsesPerSecond, waveOf } from '../../components/figures/sound/experiments/bench.ts';
import { NOISE, Waves } from '../../components/figures/sound/Waves.tsx';
import { formatNumber } from '../../components/kit/format.ts';
import { NOISY_DIVE } from '../../components/scenarios/sound-dive.ts';
import { Conductor } from '../../engine/sound/index.ts';

const [IDLING, FLAT_OUT] = [5, 100];
const MILLISECONDS = 400;

function engineIn({ timeline }: Flown, frame: number): Float32Array {
  return waveOf(new Conductor().commandsFor(timeline.stateAt(frame).sounds), MILLISECONDS);
}

function rateIn(flown: Flown, frame: number): number {
  return Math.round(pulsesPerSecond(engineIn(flown, frame)));
}

export const withoutTheSilentNote: Experiment = {
  id: 'no-silent-note',
  title: 'Delete the silent note',
  question:
    'One of the engine’s two notes is played at no volume, so a tidy-minded programmer deletes it. The other, the one that you hear, is untouched. What does the engine sound like at full throttle now?',
  patches: { makeEngineSound: [[/\n *game\.sounds\.push\(\{ \.\.\.Sound\.enginePitch.*/, '']] },
  scenario: NOISY_DIVE,
  frame: FLAT_OUT,
  view: (flown) => (
    <Waves
      label="The engine’s pulses"
      lanes={[
        {
          ...NOISE,
          title: `Full throttle: ${formatNumber(rateIn(flown, FLAT_OUT))} pulses a second`,
          values: engineIn(flown, FLAT_OUT),
          height: 60,
        },
      ]}
      span={`${MILLISECONDS} ms`}
    />
  ),
  why: (_, edited) =>
    `A slow putter of ${rateIn(edited, FLAT_OUT)} pulses a second, whatever the pilot does. The audible note has no pitch of its own. It goes at the pace of channel 1, which is now left on the lowest note that it has.`,
  check: (original, edited) => ({
    'it is a slow putter': rateIn(edited, FLAT_OUT) < rateIn(original, FLAT_OUT) / 10,
    'the throttle makes no difference': rateIn(edited, FLAT_OUT) === rateIn(edited, IDLING),
  }),
};
