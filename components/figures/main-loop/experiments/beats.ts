import type { Call } from '../../../../engine/trace/index.ts';
import { callsWithin, type Trace } from '../../../../engine/trace/index.ts';
import { lineName } from '../../../../engine/world/index.ts';
import { signatureOf } from '../../../inspector/call-words.ts';

export interface Beat {
  readonly call: Call;
  readonly words: string;
}

const DRAWING_PART = 13;

function beatOfDrawing(call: Call): Beat[] {
  if (call.name === 'drawListedLine' && callsWithin(call).some(({ name }) => name === 'DrawCanopyLine')) {
    const line = call.args[0] as number;
    return [{ call, words: `Part 13: draw line ${line} (${lineName(line).toLowerCase()})` }];
  }
  return call.parent?.name === 'EraseCanopyLines'
    ? [{ call, words: 'Part 13: erase a line of the old picture' }]
    : [];
}

/** A frame as a slow film: a beat for each part, but for each stroke drawn or erased in the part that draws. */
export function beatsOf({ root }: Trace): Beat[] {
  return root.children.flatMap((call) =>
    call.part === DRAWING_PART
      ? callsWithin(call).flatMap(beatOfDrawing)
      : [{ call, words: signatureOf(call) }],
  );
}
