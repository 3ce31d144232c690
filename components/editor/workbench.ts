// Some edits that apply together, and what they do to a flight. It flies again whenever they change.

import { batch, signal } from '@preact/signals';
import {
  type Difference,
  EditedTimeline,
  explainSameness,
  firstDifference,
  type Sameness,
} from '../../engine/editing/index.ts';
import type { Scenario, Timeline } from '../../engine/replay/index.ts';
import { type Edits, type Fault, FaultError, hasEdits } from '../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';
import { flight } from '../runtime/flights.ts';
import { type Contrast, contrastOf } from './contrast.ts';
import { loadEditables, sandbox } from './page-sandbox.ts';

/** A flight on which edits can be tried. */
export interface Trial extends Scenario {
  readonly title: string;
  /** The frame with the most to see. */
  readonly highlight: number;
}

export interface Comparison {
  readonly trial: Trial;
  readonly edits: Edits;
  readonly original: Timeline;
  readonly edited: Timeline;
  readonly difference?: Difference;
  readonly contrast?: Contrast;
  readonly sameness?: Sameness;
}

const TYPING_PAUSE_MS = 400;

export class Workbench {
  readonly trials: readonly Trial[];
  /** The experiment that these edits began as. */
  readonly experiment?: string;
  readonly edits = signal<Edits>({});
  /** The editor under which the result is shown. */
  readonly active = signal<object | undefined>(undefined);
  /** The last that went well. */
  readonly comparison = signal<Comparison | undefined>(undefined);
  readonly fault = signal<Fault | undefined>(undefined);
  /** From 0 to 1 while the comparison is out of date. */
  readonly progress = signal<number | undefined>(undefined);
  readonly trial;
  /** Once the reader has chosen a flight, no other is put in its place. */
  #isChosen = false;
  #job = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(trials: readonly Trial[], first = trials[0], experiment?: string) {
    this.trials = trials;
    this.trial = signal(first);
    this.experiment = experiment;
  }

  /** Without a text, the declaration is the game's own again. */
  edit(name: string, text?: string): void {
    const { [name]: _, ...others } = this.edits.peek();
    this.edits.value = text === undefined ? others : { ...this.edits.peek(), [name]: text };
    this.fly(TYPING_PAUSE_MS);
  }

  choose(trial: Trial): void {
    this.#isChosen = true;
    this.trial.value = trial;
    this.fly();
  }

  fly(delay = 0): void {
    this.#job.abort();
    this.#job = new AbortController();
    const { signal: cancelled } = this.#job;
    this.progress.value = 0;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      let outcome: Comparison | FaultError;
      try {
        outcome = await this.#findComparison(cancelled);
      } catch (error) {
        if (cancelled.aborted) return;
        if (!(error instanceof FaultError)) throw error;
        outcome = error;
      }
      if (!cancelled.aborted) this.#show(outcome);
    }, delay);
  }

  #show(outcome: Comparison | FaultError): void {
    batch(() => {
      this.progress.value = undefined;
      if (outcome instanceof FaultError) {
        this.fault.value = outcome.fault;
        this.comparison.value ??= unedited(this.trial.peek());
      } else {
        this.fault.value = undefined;
        this.comparison.value = outcome;
        this.trial.value = outcome.trial;
      }
    });
  }

  /** The flight on show, unless the edits make no difference to it and do to another. */
  async #findComparison(cancelled: AbortSignal): Promise<Comparison> {
    const [edits, first] = [this.edits.peek(), this.trial.peek()];
    if (!hasEdits(edits)) return unedited(first);
    const onProgress = (fraction: number): void => {
      if (!cancelled.aborted) this.progress.value = fraction;
    };
    let unchanged: (Comparison & { edited: EditedTimeline }) | undefined;
    for (const trial of new Set(this.#isChosen ? [first] : [first, ...this.trials])) {
      const { seed, steps } = trial;
      const edited = await EditedTimeline.fly(
        sandbox,
        edits,
        ACORNSVILLE,
        { seed, steps },
        { signal: cancelled, onProgress },
      );
      cancelled.throwIfAborted();
      if (edited.fault) throw new FaultError(edited.fault);
      const original = flight(trial, ACORNSVILLE);
      const difference = firstDifference(original, edited);
      if (difference)
        return { trial, edits, original, edited, difference, contrast: contrastOf(original, edited) };
      unchanged ??= { trial, edits, original, edited };
    }
    const { original, edited } = unchanged as NonNullable<typeof unchanged>;
    return {
      trial: first,
      edits,
      original,
      edited,
      sameness: await explainSameness(original, edited, await loadEditables()),
    };
  }
}

function unedited(trial: Trial): Comparison {
  const original = flight(trial, ACORNSVILLE);
  return { trial, edits: {}, original, edited: original };
}
