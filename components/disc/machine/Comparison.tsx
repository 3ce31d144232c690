import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { World } from '../../../engine/game/index.ts';
import { explainOutcome, type GameCopy } from '../../../engine/machine/index.ts';
import { PICTURE_SIZE, SCREEN_ROWS } from '../../../engine/render/index.ts';
import { countFrames, FIELDS, type Scenario } from '../../../engine/replay/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { formatCount, formatNumber } from '../../kit/format.ts';
import { PictureView } from '../../kit/views/PictureView.tsx';
import { ask } from '../../runtime/worker.ts';
import { COMPARISON, type Compared } from './machine-questions.ts';

interface Props {
  copy: GameCopy;
  world: World;
  scenario: Scenario;
}

const BLANK = new Uint8Array(PICTURE_SIZE * SCREEN_ROWS);
const SIDES = { original: 'The original, from your disc', ours: 'Our engine' } as const;

/** The original flies a scenario beside our engine, when the reader asks. A result lasts only as long as its flight. */
export function Comparison({ copy, world, scenario }: Props): JSX.Element {
  const [running, setRunning] = useState<AbortController>();
  const [{ screens, outcome }, setCompared] = useState<Compared>({});
  const { seed, steps } = scenario;
  useEffect(() => () => running?.abort(), [running]);
  useEffect(() => {
    setRunning(undefined);
    setCompared({});
  }, [copy, world, JSON.stringify([seed, steps])]);

  async function start(): Promise<void> {
    const asking = new AbortController();
    const { signal } = asking;
    const onProgress = (compared: Compared): unknown => signal.aborted || setCompared(compared);
    setRunning(asking);
    setCompared({});
    const reply = await ask(
      COMPARISON,
      { world, input: { copy, scenario: { seed, steps } } },
      { signal, onProgress },
    );
    if (!reply || signal.aborted) return;
    // Progress comes by another road than the answer, and must not arrive on top of it.
    asking.abort();
    setCompared(reply.answer);
    setRunning(undefined);
  }

  const total = countFrames(scenario);
  const matched = outcome?.matched ?? screens?.frame ?? 0;
  const faults = outcome ? explainOutcome(outcome) : [];
  const tally =
    matched < total
      ? `${formatNumber(matched)} of ${formatCount(total, 'frame')} ${matched === 1 ? 'matches' : 'match'}`
      : formatCount(matched, 'frame matches', 'frames match');
  return (
    <div class="proof" aria-busy={running !== undefined} data-pagefind-ignore>
      <div class="proof-screens">
        {(['original', 'ours'] as const).map((side) => (
          <div key={side}>
            <small>{SIDES[side]}</small>
            <PictureView label={`${SIDES[side]}: the screen`} picture={screens?.[side] ?? BLANK} />
          </div>
        ))}
      </div>
      <div class="control">
        <Button primary onClick={running ? () => setRunning(undefined) : start}>
          {running ? 'Stop' : 'Run both'}
        </Button>
        <progress aria-label="Frames that match" value={matched} max={total || 1} />
      </div>
      <div role="status" aria-busy={running !== undefined}>
        <p>
          {running || screens || outcome ? (
            <strong>{`${tally} in all ${FIELDS.length} fields.`}</strong>
          ) : (
            `${formatCount(total, 'frame')} to compare.`
          )}
        </p>
        {faults.map((fault) => (
          <p key={fault}>{fault}</p>
        ))}
      </div>
    </div>
  );
}
