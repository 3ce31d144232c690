import { useEffect, useMemo } from 'preact/hooks';
import { memoryAt, type Run } from '../../../engine/machine/index.ts';
import type { Declaration } from '../../kit/figure/declaration.ts';
import { type Fields, initialState, type NumberField, type StateOf } from '../../kit/figure/fields.ts';
import { type FigureHandle, type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { type OnDemand, onDemand } from '../../runtime/on-demand.ts';
import { type OwnListing, type Recorded, recordedRun } from './experiments/listing.ts';

export const core: OnDemand<typeof import('./experiments/run-listing.ts')> = onDemand(
  'The 6502',
  () => import('./experiments/run-listing.ts'),
);

export interface ListingProps extends FigureProps {
  recorded: Recorded;
}

type Stepped<F extends Fields> = F & { step: NumberField };

/** A listing, part of the way through a run. */
export interface Bench<F extends Fields> {
  readonly figure: FigureHandle<Stepped<F>>;
  readonly listing: OwnListing<F>;
  /** Those of the run on show. They are the opening ones until the 6502 has arrived. */
  readonly inputs: StateOf<F>;
  readonly isWaiting: boolean;
  readonly run: Run;
  /** How many instructions have been run. */
  readonly at: number;
  /** The memory as it is now, and as the run will leave it. */
  readonly now: Uint8Array;
  readonly end: Uint8Array;
}

export function useBench<F extends Fields>(
  declaration: Declaration<Stepped<F>>,
  listing: OwnListing<F>,
  recorded: Recorded,
): Bench<F> {
  const figure = useFigure(declaration);
  const opening = initialState(listing.inputs);
  const wanted = figure.state as StateOf<F>;
  const keyOf = (inputs: StateOf<F>): string => String(Object.keys(opening).map((name) => inputs[name]));
  const runListing = core.state.value.value?.runListing;
  const isWaiting = !runListing && keyOf(wanted) !== keyOf(opening);
  useEffect(() => void (isWaiting && core.load()), [keyOf(wanted)]);

  const inputs = runListing ? wanted : opening;
  const run = useMemo(() => runListing?.(listing, inputs) ?? recordedRun(listing, recorded), [keyOf(inputs)]);
  const at = Math.min(Number(figure.state.step), run.length);
  return {
    figure,
    listing,
    inputs,
    isWaiting,
    run,
    at,
    now: memoryAt(run, at),
    end: memoryAt(run, run.length),
  };
}
