import type { World } from '../../engine/game/tables.ts';

/** Wraps a question about a world, so that each answer is worked out once. Any other argument must be plain data. */
export function perWorld<A extends unknown[], T>(
  workOut: (world: World, ...args: A) => T,
): (world: World, ...args: A) => T {
  const answersByWorld = new WeakMap<World, Map<string, T>>();
  return (world, ...args) => {
    const answers = answersByWorld.get(world) ?? new Map<string, T>();
    answersByWorld.set(world, answers);
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, workOut(world, ...args));
    return answers.get(key) as T;
  };
}
