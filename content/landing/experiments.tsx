import type { JSX } from 'preact';
import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { type Entry, logOf, milestonesOf } from '../../components/figures/landing/experiments/log.ts';
import { Profile } from '../../components/figures/landing/Profile.tsx';
import { formatFeet, formatNumber } from '../../components/kit/format.ts';
import { APPROACH } from '../../components/scenarios/landing-approach.ts';
import { countFrames } from '../../engine/replay/index.ts';

/** Long enough after the original has stopped to see what becomes of the other. */
const WAITING = { seed: APPROACH.seed, steps: [...APPROACH.steps, { frames: 240 }] };

const touchesOf = ({ timeline }: Flown): number => logOf(timeline).filter(({ touched }) => touched).length;
const lastOf = ({ timeline }: Flown): Entry => logOf(timeline)[logOf(timeline).length - 1];
const overshoot = (original: Flown, edited: Flown): number => lastOf(edited).at.z - lastOf(original).at.z;

function fromTheSide(flown: Flown): JSX.Element {
  const log = logOf(flown.timeline);
  const { phase, mph } = lastOf(flown);
  const label = phase === 'stopped' ? 'stopped' : `still at ${mph} mph`;
  return (
    <Profile
      log={log}
      frame={log.length - 1}
      length={5800}
      stretch={10}
      plane={{ tone: flown.isEdited ? 'orange' : 'blue', label, side: 'above' }}
    />
  );
}

export const neverSettle: Experiment = {
  id: 'never-settle',
  title: 'Never let the plane settle',
  question:
    'Make no touch gentle enough to count as the last. The pilot glides in with the brakes on, and the bounces die away as before. Where will the plane stop?',
  patches: { SETTLING_IMPACT: [['= 24', '= 0']] },
  scenario: WAITING,
  frame: countFrames(WAITING) - 1,
  view: fromTheSide,
  readings: (flown) => [
    { name: 'Touches', value: formatNumber(touchesOf(flown)) },
    { name: 'Speed', value: `${lastOf(flown).mph} mph` },
  ],
  why: (original, edited) =>
    `Not where it did. Brakes work only on a plane that is rolling, and after ${touchesOf(edited)} touches this one still counts as flying. It is already ${formatFeet(overshoot(original, edited))} past the place where it should have stopped, with nothing to slow it but the air.`,
  check: (original, edited) => ({
    'the original stops': lastOf(original).phase === 'stopped',
    'the other never rolls': milestonesOf(logOf(edited.timeline)).down === -1,
    'and never crashes': logOf(edited.timeline).length === edited.timeline.length,
    'it touches a great many times': touchesOf(edited) > 100,
    'it is far past, and still fast': overshoot(original, edited) > 1000 && lastOf(edited).mph > 40,
  }),
};
