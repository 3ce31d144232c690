import type { ComponentProps, JSX } from 'preact';
import { stageOf, verdictAt } from '../../../engine/questions/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { LineName } from '../../kit/views/LineName.tsx';
import { STAGE_STYLES, Swatch } from '../../kit/views/stages.tsx';
import type { WhyPanel } from '../../kit/views/WhyPanel.tsx';
import { onDemand } from '../../runtime/on-demand.ts';
import '../../kit/views/why-panel.css';

export const explainer = onDemand('The explanation', () => import('../../kit/views/WhyPanel.tsx'));

/** A WhyPanel, which is fetched when the reader first asks. Until then, it says only how far the line got. */
export function Reason(props: ComponentProps<typeof WhyPanel>): JSX.Element {
  const { value: loaded, status, message } = explainer.state.value;
  if (loaded) return <loaded.WhyPanel {...props} />;
  const { timeline, line, frame } = props;
  const stage = stageOf(verdictAt(timeline, line, frame));
  return (
    <div class="why-panel">
      <LineName world={timeline.world} line={line} />
      <div class="why-sections">
        <strong class="why-verdict">
          <Swatch stage={stage} />
          Frame {frame}: {STAGE_STYLES[stage].label}.
        </strong>
        <div class="control">
          <Button primary onClick={explainer.load}>
            {status === 'failed' ? 'Try again' : 'Why?'}
          </Button>
        </div>
        <p role="status">{message || 'Or pick any other spot in the chart.'}</p>
      </div>
    </div>
  );
}
