import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { worldChecksum } from '../../../engine/world/index.ts';
import type { OfferedExperiment } from '../../editor/experiment.ts';
import { keptEdits } from '../../editor/kept-edits.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { onDemand } from '../../runtime/on-demand.ts';
import { sitePath } from '../../runtime/site-path.ts';
import { OUR_WORLD } from '../../runtime/world.ts';
import { changeEdits } from '../session/edits.ts';
import { focusCockpit } from '../session/flying.ts';
import { openFlight } from '../session/opening.ts';
import { session } from '../session/session.ts';

/** Those whose results are best flown, and not merely looked at, come first. */
const FIRST = ['bullet-gravity', 'unstallable', 'never-swap-palette'];

const offered = onDemand(
  'The list of experiments',
  async (): Promise<OfferedExperiment[]> => (await fetch(sitePath('/experiments.json'))).json(),
);

/** Opens the flight that shows it best. Edits of other declarations stay. */
function tryOut({ scenario, frame, edits }: OfferedExperiment): void {
  const link = {
    flight: scenario,
    world: worldChecksum(OUR_WORLD.world),
    position: { frame },
    edits: { ...session.peek().edits, ...edits },
  };
  openFlight(() => link, { onOpen: focusCockpit });
}

function Offers({ of }: { of: readonly OfferedExperiment[] }): JSX.Element {
  return (
    <div class="lab-row">
      {of.map((experiment) => (
        <Button key={experiment.id} onClick={() => tryOut(experiment)}>
          {experiment.title}
        </Button>
      ))}
    </div>
  );
}

/** What the reader has written in the articles and the reference. */
function OwnEdits(): JSX.Element | null {
  const versions = keptEdits().filter(({ isSetAside }) => !isSetAside);
  if (versions.length === 0) return null;
  return (
    <select
      class="select"
      aria-label="Add one of your edits"
      value=""
      onChange={({ currentTarget }) => changeEdits(versions[currentTarget.selectedIndex - 1].edits)}
    >
      <option value="" disabled>
        Add one of your edits…
      </option>
      {versions.map(({ kept: { id, entry }, edits }) => (
        <option key={id} value={id}>
          {Object.keys(edits).join(', ')} · {new Date(entry?.savedAt ?? 0).toLocaleString('en-GB')}
        </option>
      ))}
    </select>
  );
}

/** The articles' experiments: a few of them, and the rest for those who ask. */
export function Experiments(): JSX.Element {
  useEffect(() => void offered.load(), []);
  const { status, message, value: all = [] } = offered.state.value;
  const { edits } = session.value;
  const firsts = FIRST.flatMap((first) => all.find(({ id }) => id === first) ?? []);
  const others = all.filter((each) => !firsts.includes(each));
  const applied = all.filter((each) =>
    Object.entries(each.edits).every(([name, text]) => edits?.[name] === text),
  );
  return (
    <>
      {message && (
        <p role="status">
          {message} {status === 'failed' && <Button onClick={offered.load}>Try again</Button>}
        </p>
      )}
      <Offers of={firsts} />
      {others.length > 0 && (
        <details>
          <summary>More experiments</summary>
          <Offers of={others} />
        </details>
      )}
      <OwnEdits />
      {applied.map(({ id, article, question }) => (
        <p key={id} class="lab-aside">
          {question} <a href={sitePath(`/articles/${article}/#experiment-${id}`)}>Read the answer</a>
        </p>
      ))}
    </>
  );
}
