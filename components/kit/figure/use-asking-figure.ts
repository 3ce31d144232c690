import { useEffect } from 'preact/hooks';
import type { World } from '../../../engine/game/index.ts';
import type { Question } from '../../runtime/question.ts';
import { useAnswer, wakeWorker } from '../../runtime/worker.ts';
import type { Declaration } from './declaration.ts';
import type { Fields, StateOf } from './fields.ts';
import { type FigureHandle, useFigure } from './use-figure.ts';

export interface AskingFigure<F extends Fields, I, T> extends FigureHandle<F> {
  readonly input: I;
  readonly answer: T;
}

/**
 * For a figure whose controls change a whole flight. Until the worker answers, its `state` and `world` stay those
 * of the last answer, so that all of its views agree. Only the controls move at once.
 */
export function useAskingFigure<F extends Fields, I, T>(
  declaration: Declaration<F>,
  question: Question<I, T>,
  inputOf: (state: StateOf<F>, world: World) => I,
): AskingFigure<F, I, T> {
  const figure = useFigure(declaration);
  const { state, world, worldNote, element } = figure;
  const { shown, isBusy } = useAnswer(
    question,
    { state, world, worldNote, input: inputOf(state, world) },
    true,
  );
  // The worker is fetched as the reader reaches for the controls.
  useEffect(() => {
    for (const type of ['pointerenter', 'focusin'])
      element.current?.addEventListener(type, wakeWorker, { once: true });
  }, []);
  const { request, answer } = shown as NonNullable<typeof shown>;
  return { ...figure, ...request, answer, isBusy };
}
