import type { Verdict } from '../../../engine/inspect/verdict-names.ts';
import { isGroup } from '../../../engine/world/ids.ts';
import { type Segment, scenerySegments } from '../../../engine/world/segments.ts';
import type { World } from '../../../engine/world/tables.ts';
import { vecOf } from '../../views/scenery.ts';
import { paths, type Shape } from '../../views/shapes.ts';
import { STAGE_STYLES, STAGES } from '../../views/stages.tsx';
import { gatesPassed, stageAfter } from './gates.ts';

const segmentsByWorld = new WeakMap<World, Segment[]>();

/** The scenery on a map, in the colours of its verdicts. Trees and hills, which move about, are left out. */
export function sceneryByVerdict(world: World, verdicts: readonly Verdict[]): Shape[] {
  const segments =
    segmentsByWorld.get(world) ?? scenerySegments(world).filter(({ object }) => !isGroup(object));
  segmentsByWorld.set(world, segments);
  return STAGES.map((stage) => {
    const lines = segments.filter(({ line }) => stageAfter(gatesPassed(verdicts[line])) === stage);
    const runs = lines.map(({ from, to }) => [vecOf(from), vecOf(to)]);
    return paths(runs, { tone: STAGE_STYLES[stage].tone, weight: stage === 'drawn' ? 'bold' : 'fine' });
  });
}
