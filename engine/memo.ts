export interface Memo<O, A extends unknown[], T> {
  (owner: O, ...args: A): T;
  /** The answers that are kept for one first argument. */
  known(owner: O): Iterable<T>;
}

/**
 * Wraps a function so that each answer is worked out once. Answers belong to the first argument, such as a world or
 * a timeline, and go when it does. Any other argument must be plain data. Callers share an answer, so none may change it.
 * @param kept How many answers to keep for one first argument. The least recently used goes first.
 */
/*@__NO_SIDE_EFFECTS__*/
export function memo<O extends object, A extends unknown[], T>(
  workOut: (owner: O, ...args: A) => T,
  kept = Infinity,
): Memo<O, A, T> {
  const answersByOwner = new WeakMap<O, Map<string, T>>();
  function recall(owner: O, ...args: A): T {
    const answers = answersByOwner.get(owner) ?? new Map<string, T>();
    answersByOwner.set(owner, answers);
    const key = args.length ? JSON.stringify(args) : '';
    // A map keeps the order of insertion, so its first key is the one least recently used.
    if (!answers.has(key) && answers.size >= kept) answers.delete([...answers.keys()][0]);
    const answer = answers.has(key) ? (answers.get(key) as T) : workOut(owner, ...args);
    answers.delete(key);
    answers.set(key, answer);
    return answer;
  }
  recall.known = (owner: O): Iterable<T> => answersByOwner.get(owner)?.values() ?? [];
  return recall;
}
