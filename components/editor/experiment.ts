// What an article declares in content/<slug>/experiments.ts. docs/writing.md shows how.

import type { ComponentChildren } from 'preact';
import type { Patch } from '../../engine/editing/index.ts';
import type { Game } from '../../engine/game/index.ts';
import type { Edits, Scenario, Timeline } from '../../engine/replay/index.ts';
import type { Highlight } from '../kit/views/PictureView.tsx';
import type { Reading } from '../kit/views/Readout.tsx';
import type { ShapeList } from '../kit/views/shapes.ts';
import type { Extent } from './contrast.ts';

/** One of an experiment's two flights, at the moment that it shows. Any question can be asked of the timeline. */
export interface Flown {
  readonly timeline: Timeline;
  readonly frame: number;
  readonly game: Game;
  readonly isEdited: boolean;
}

export interface Experiment {
  /** Permanent, and unique on the site. Its anchor is `experiment-<id>`. */
  readonly id: string;
  /** What the edit does, as a command: "Give bullets gravity". It goes on the button. */
  readonly title: string;
  /** What the reader is to predict. It must make sense in the lab too, away from the article. */
  readonly question: string;
  /** By the name of the function, constant or table. Each must find exactly one place in its source. */
  readonly patches: Readonly<Record<string, readonly Patch[]>>;
  readonly scenario: Scenario;
  readonly frame: number;

  /** The canopy, if left out. A function draws something else in its place, such as a sound's waveform. */
  readonly view?: Extent | ((flown: Flown) => ComponentChildren);
  /** Without these, the pixels that differ are coloured. */
  readonly highlights?: readonly Highlight[];
  shapes?(flown: Flown): ShapeList;
  /** Shown under each picture. */
  readings?(flown: Flown): Reading[];
  /** A value through both flights. Undefined leaves a frame out. */
  readonly chart?: { readonly label: string; value(game: Game): number | undefined };

  /** A sentence or two. Any number in it comes from the flights. */
  why(original: Flown, edited: Flown): string;
  /** Each claim that `why` makes, and whether it is true. */
  check(original: Flown, edited: Flown): Record<string, boolean>;
}

/** An entry of /experiments.json, from which the lab offers them. */
export interface OfferedExperiment
  extends Pick<Experiment, 'id' | 'title' | 'question' | 'scenario' | 'frame'> {
  /** The slug of its article. */
  readonly article: string;
  readonly edits: Edits;
}
