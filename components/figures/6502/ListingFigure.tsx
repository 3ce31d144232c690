import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { Fields, StateOf } from '../../kit/figure/fields.ts';
import { Columns, Panel, Status } from '../../kit/figure/layout.tsx';
import { Stepping } from '../../kit/machine/Stepping.tsx';
import { programOf } from './experiments/listing.ts';
import { type Bench, core } from './use-bench.ts';
import './listing-figure.css';

interface Props<F extends Fields> {
  of: Bench<F>;
  caption: ComponentChildren;
  picture: ComponentChildren;
  /** What the run comes to, in a sentence. */
  result: string;
  /** For a figure that plays, and must stop when the reader steps. */
  onStep?: (step: number) => void;
  /** The controls for the listing's inputs. */
  children: ComponentChildren;
}

/** A longer listing scrolls, so that its controls and registers stay in sight. */
const MOST_ROWS = 18;

/** A picture of what a listing does, over the listing itself and the 6502 that is running it. */
export function ListingFigure<F extends Fields>(props: Props<F>): JSX.Element {
  const { of: bench, caption, picture, result, onStep, children } = props;
  const { figure, listing, run, at, isWaiting } = bench;
  const { lines } = programOf(listing);
  const { status, message } = core.state.value;
  const hasFailed = isWaiting && status === 'failed';
  const words = (isWaiting && message) || result;
  const setStep = (step: number): void => figure.set({ step } as Partial<StateOf<F & { step: never }>>);
  return (
    <Figure of={{ ...figure, isBusy: isWaiting && !hasFailed }} caption={caption} summary={words} wide>
      <Columns>
        {picture}
        <Panel>
          {children}
          <Status lines={2} phoneLines={3}>
            {words} {hasFailed && <Button onClick={core.load}>Try again</Button>}
          </Status>
        </Panel>
      </Columns>
      <div class="own-listing">
        <Stepping
          label={`Our listing: ${listing.label}`}
          {...{ run, at, lines }}
          watch={listing.watch}
          rows={Math.min(MOST_ROWS, lines.length + lines.filter(({ label }) => label).length)}
          onChange={onStep ?? setStep}
        />
      </div>
    </Figure>
  );
}
