import type { JSX } from 'preact';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { Proof } from '../../disc/machine/Proof.tsx';
import { session } from '../session/session.ts';

export function ProofPanel(): JSX.Element {
  const { timeline } = session.value;
  // A flight on edited code has a timeline of another kind.
  if (timeline.constructor !== Timeline)
    return (
      <p>
        This flight runs on edited code, so it cannot be expected to match the original. Undo the edits to
        compare the two.
      </p>
    );
  return <Proof world={timeline.world} scenario={timeline.scenario} />;
}
