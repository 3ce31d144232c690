import type { CallName } from '../../../../engine/replay/index.ts';
import type { Call } from '../../../../engine/trace/index.ts';
import { callAt, callsNamed, type Trace } from '../../../../engine/trace/index.ts';
import { hasChain, lineEnds, pointChain } from '../../../../engine/world/index.ts';

export interface Saving {
  /** What the lines would need if each worked out its own two ends from scratch. */
  readonly asked: number;
  readonly done: number;
}

/** The work that the status bytes spare the ordinary scenery on the list to show, in one frame. */
export function savingsIn(trace: Trace): Record<'anchors' | 'corners' | 'projections', Saving> {
  const { world } = trace.end;
  const endsOf = ({ args }: Call): number[] => lineEnds(world, args[0] as number);
  const placings = callsNamed(callAt(trace, { routine: 'UpdateLinesToShow' }), 'ProcessLine').filter(
    (call) => call.result === null && endsOf(call).every(hasChain),
  );
  const ends = placings.flatMap(endsOf);
  const count = (name: CallName): number => placings.flatMap((call) => callsNamed(call, name)).length;
  const projections = callsNamed(trace.root, 'ProjectPoint');
  return {
    anchors: { asked: ends.length, done: count('SetObjectCoords') },
    corners: {
      asked: ends.flatMap((point) => pointChain(world, point)).length,
      done: count('SetObjPointCoords'),
    },
    projections: {
      asked: projections.length,
      done: projections.filter(({ children }) => children.length > 0).length,
    },
  };
}
