// Finds the articles' experiments, and flies them. Their edits are our own, so they need no sandbox.

import type { Experiment, Flown } from '../../components/editor/experiment.ts';
import { flight } from '../../components/runtime/flights.ts';
import { patched } from '../../engine/editing/sources.ts';
import { trustedEngine } from '../../engine/editing/trusted.ts';
import type { Edits } from '../../engine/replay/edits.ts';
import { Timeline } from '../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';

const FILES = import.meta.glob<Record<string, Experiment>>('../../content/*/experiments.{ts,tsx}');

/** Each with its article's slug, and the name under which it is exported. */
export async function allExperiments(): Promise<{ article: string; name: string; experiment: Experiment }[]> {
  const found = Object.entries(FILES).map(async ([path, load]) =>
    Object.entries(await load()).map(([name, experiment]) => ({
      article: path.split('/')[3],
      name,
      experiment,
    })),
  );
  return (await Promise.all(found)).flat();
}

/** The text of each declaration that an experiment changes, before and after. */
export function changesOf({ patches }: Experiment): { name: string; before: string; after: string }[] {
  return Object.entries(patches).map(([name, each]) => ({ name, ...patched(name, ...each) }));
}

export function editsOf(experiment: Experiment): Edits {
  return Object.fromEntries(changesOf(experiment).map(({ name, after }) => [name, after]));
}

export function flyExperiment(experiment: Experiment): [original: Flown, edited: Flown] {
  const { scenario, frame } = experiment;
  const flown = (timeline: Timeline, isEdited: boolean): Flown => ({
    timeline,
    frame,
    game: timeline.stateAt(frame),
    isEdited,
  });
  const edited = new Timeline(ACORNSVILLE, scenario, trustedEngine(editsOf(experiment)));
  return [flown(flight(scenario, ACORNSVILLE), false), flown(edited, true)];
}
