import type { APIRoute } from 'astro';
import type { OfferedExperiment } from '../../components/editor/experiment.ts';
import { allExperiments, editsOf } from '../build/experiments.ts';

export const GET: APIRoute = async () =>
  Response.json(
    (await allExperiments()).map(({ article, experiment }): OfferedExperiment => {
      const { id, title, question, scenario, frame } = experiment;
      const { seed, steps } = scenario;
      return { id, article, title, question, edits: editsOf(experiment), scenario: { seed, steps }, frame };
    }),
  );
