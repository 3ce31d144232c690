import type { World } from '../../../engine/game/index.ts';
import { isGroup } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import type { Verdict } from '../../../engine/questions/index.ts';
import { scenerySegments } from '../../../engine/world/index.ts';
import { paths, type Shape } from '../../kit/views/shapes.ts';
import { STAGE_STYLES, STAGES } from '../../kit/views/stages.tsx';
import { gatesPassed, stageAfter } from './experiments/gates.ts';

const fixedSegments = memo((world: World) => scenerySegments(world).filter(({ object }) => !isGroup(object)));

/** The scenery on a map, in the colours of its verdicts. Trees and hills, which move about, are left out. */
export function sceneryByVerdict(world: World, verdicts: readonly Verdict[]): Shape[] {
  const segments = fixedSegments(world);
  return STAGES.map((stage) => {
    const lines = segments.filter(({ line }) => stageAfter(gatesPassed(verdicts[line])) === stage);
    const runs = lines.map(({ from, to }) => [from, to]);
    return paths(runs, { tone: STAGE_STYLES[stage].tone, weight: stage === 'drawn' ? 'bold' : 'fine' });
  });
}
