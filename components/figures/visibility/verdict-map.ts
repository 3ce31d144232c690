import { isGroup } from '../../../engine/game/ids.ts';
import type { World } from '../../../engine/game/tables.ts';
import type { Verdict } from '../../../engine/questions/verdict-names.ts';
import { type Segment, scenerySegments } from '../../../engine/world/segments.ts';
import { paths, type Shape } from '../../kit/views/shapes.ts';
import { STAGE_STYLES, STAGES } from '../../kit/views/stages.tsx';
import { gatesPassed, stageAfter } from './experiments/gates.ts';

const segmentsByWorld = new WeakMap<World, Segment[]>();

/** The scenery on a map, in the colours of its verdicts. Trees and hills, which move about, are left out. */
export function sceneryByVerdict(world: World, verdicts: readonly Verdict[]): Shape[] {
  const segments =
    segmentsByWorld.get(world) ?? scenerySegments(world).filter(({ object }) => !isGroup(object));
  segmentsByWorld.set(world, segments);
  return STAGES.map((stage) => {
    const lines = segments.filter(({ line }) => stageAfter(gatesPassed(verdicts[line])) === stage);
    const runs = lines.map(({ from, to }) => [from, to]);
    return paths(runs, { tone: STAGE_STYLES[stage].tone, weight: stage === 'drawn' ? 'bold' : 'fine' });
  });
}
