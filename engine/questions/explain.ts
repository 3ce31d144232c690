// "Why is this line missing?" The verdict and the numbers both come from the recorded calls.

import type { CallName } from '../replay/index.ts';
import type { Call } from '../trace/index.ts';
import { routineOf, type Trace } from '../trace/index.ts';
import type { Comparison } from './comparisons.ts';
import { FINDERS } from './evidence.ts';
import { judgeOf } from './judge.ts';
import type { Verdict } from './verdict-names.ts';
import { VERDICT_WORDS } from './verdict-words.ts';

export interface Explanation {
  readonly line: number;
  readonly verdict: Verdict;
  /** The call that decided, ready for `positionOf`. For a line that was not looked at, it is part 12. */
  readonly call?: Call;
  /** The routine that this call is, or belongs to. */
  readonly routine?: CallName;
  /** The object to blame, if one is. */
  readonly object?: number;
  /** A sentence or two that lead from the comparisons to the verdict. */
  readonly reasoning: string;
  readonly comparisons: readonly Comparison[];
}

/** What became of a line in a traced frame, which call decided it, and the values that were compared. */
export function explainLine(trace: Trace, line: number): Explanation {
  const ruling = judgeOf(trace.root).rulingOn(line, trace.end);
  const { verdict, object } = ruling;
  const { call, comparisons, reasoning } = FINDERS[verdict]?.(trace, ruling, line) ?? {
    call: ruling.call,
    comparisons: [],
  };
  return {
    line,
    verdict,
    call,
    routine: call && routineOf(call).name,
    object,
    reasoning: reasoning || VERDICT_WORDS[verdict].meaning,
    comparisons,
  };
}
