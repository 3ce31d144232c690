// The worker's program: every question that a page can ask. See components/runtime/question.ts.

import { expose } from 'comlink';
import { createAnswerer } from '../../components/runtime/answerer.ts';
import type { Question } from '../../components/runtime/question.ts';

const modules = import.meta.glob<Record<string, Question<unknown, unknown>>>(
  '../../components/**/questions.ts',
  {
    eager: true,
  },
);

async function machineQuestions(): Promise<Question<unknown, unknown, unknown>[]> {
  return Object.values<Question<never, unknown, unknown>>(
    await import('../../components/disc/machine/machine-questions.ts'),
  );
}

expose(createAnswerer(Object.values(modules).flatMap(Object.values), machineQuestions));
