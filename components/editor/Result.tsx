import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Choice } from '../kit/controls/Choice.tsx';
import { Scrubber } from '../kit/controls/Scrubber.tsx';
import { Columns, Panel } from '../kit/figure/layout.tsx';
import { frameTime } from '../kit/readings.ts';
import { PictureView } from '../kit/views/PictureView.tsx';
import { useClock } from '../runtime/clock.ts';
import { pictureOf, pixelsOnlyIn } from './contrast.ts';
import { Sharing } from './Sharing.tsx';
import { verdictOn } from './verdict.ts';
import type { Comparison, Workbench } from './workbench.ts';

/** Where the pictures differ most. */
function bestFrame({ contrast, difference, trial }: Comparison): number {
  const most = Math.max(0, ...(contrast?.amounts ?? []));
  return most > 0
    ? (contrast?.amounts.indexOf(most) ?? 0)
    : Math.max(0, difference?.frame ?? trial.highlight);
}

/** One flight on both engines, under one scrubber. */
export function Result({ bench, comparison }: { bench: Workbench; comparison: Comparison }): JSX.Element {
  const { trial, original, edited, difference, contrast } = comparison;
  const element = useRef<HTMLDivElement>(null);
  const best = useMemo(() => bestFrame(comparison), [comparison]);
  // Once the reader has found a moment, it stays on show as they go on editing.
  const [chosen, setChosen] = useState<{ trial: object; frame: number }>();
  const [playing, setPlaying] = useState(false);
  const frame = chosen?.trial === trial ? chosen.frame : best;
  const last = original.length - 1;
  const games = [original.stateAt(frame), edited.stateAt(frame)];
  const [before, after] = games.map((game) => pictureOf(game, contrast?.extent ?? 'canopy'));

  function go(to: number, play: boolean): void {
    setChosen({ trial, frame: to });
    setPlaying(play && to < last);
  }
  useClock(element, { playing, showing: frame, pause: frameTime(games[0]) }, () =>
    go(Math.min(last, frame + 1), true),
  );

  const isStale = bench.fault.value !== undefined;
  const progress = bench.progress.value;
  const others = Object.keys(comparison.edits);
  return (
    <div
      ref={element}
      class={isStale ? 'edit-result stale' : 'edit-result'}
      aria-busy={progress !== undefined}
    >
      <progress value={progress ?? 1} aria-label="Flying the edited game" />
      <p class="edit-verdict" role="status">
        {isStale
          ? 'These pictures are from the last code that ran, and not from the code above.'
          : verdictOn(comparison)}
        {others.length > 1 && ` Edited together: ${others.join(', ')}.`}
      </p>
      <Columns>
        <Panel title="The original">
          <PictureView
            label="The original game"
            picture={before}
            highlights={[{ pixels: pixelsOnlyIn(before, after), tone: 'blue' }]}
          />
        </Panel>
        <Panel title={isStale ? 'The last code that ran' : 'With your edit'}>
          <PictureView
            label="The edited game"
            picture={after}
            highlights={[{ pixels: pixelsOnlyIn(after, before), tone: 'orange' }]}
          />
        </Panel>
      </Columns>
      <Scrubber
        value={frame}
        max={last}
        onChange={(to) => go(to, false)}
        playing={playing}
        onToggle={() => go(!playing && frame === last ? 0 : frame, !playing)}
        marks={difference ? [{ at: Math.max(0, difference.frame), label: 'differs', tone: 'orange' }] : []}
      />
      {bench.trials.length > 1 && (
        <Choice
          label="Flight"
          hideLabel
          options={bench.trials.map(({ title }, index) => [index, title])}
          value={bench.trials.indexOf(bench.trial.value)}
          onChange={(index) => bench.choose(bench.trials[index])}
        />
      )}
      <Sharing edits={bench.edits.value} flight={trial} frame={frame}>
        Coloured pixels are in one picture alone. Scenery: our Acornsville.
      </Sharing>
    </div>
  );
}
