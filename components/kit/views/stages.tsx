// The colours and words for how far a line got in a frame.

import type { JSX } from 'preact';
import type { Stage } from '../../../engine/questions/index.ts';
import type { Tone } from '../tone.ts';
import './stages.css';

/** From the furthest that a line can get to the least far. */
export const STAGES: readonly Stage[] = ['drawn', 'listed', 'wedge', 'line', 'object', 'queued'];

/** `tone` is for text and strokes. For a fill, give an element the class `stage-drawn` and use `var(--stage)`. */
export const STAGE_STYLES: Readonly<Record<Stage, { readonly label: string; readonly tone: Tone }>> = {
  drawn: { label: 'drawn', tone: 'blue' },
  listed: { label: 'nearly in view', tone: 'blue' },
  wedge: { label: 'outside the frustum', tone: 'green' },
  line: { label: 'failed its own test', tone: 'gold' },
  object: { label: 'object hidden', tone: 'purple' },
  queued: { label: 'not checked', tone: 'grey' },
};

export function Swatch({ stage }: { stage: Stage }): JSX.Element {
  return <span class={`swatch stage-${stage}`} />;
}

/** The key to the colours, with a count beside each if `counts` is given. Each entry has the term `stage-drawn` or the like. */
export function StageLegend(props: {
  stages?: readonly Stage[];
  counts?: Partial<Record<Stage, number>>;
}): JSX.Element {
  const { stages = STAGES, counts } = props;
  return (
    <ul class="stage-legend">
      {stages.map((stage) => (
        <li key={stage} data-term={`stage-${stage}`}>
          <Swatch stage={stage} />
          {STAGE_STYLES[stage].label}
          {counts && <b>{counts[stage] ?? 0}</b>}
        </li>
      ))}
    </ul>
  );
}
