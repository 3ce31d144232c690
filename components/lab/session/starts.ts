// Where a new flight can begin. A link holds these steps themselves, so changing one breaks no link.

import { FULL_THROTTLE } from '../../../engine/game/flight/controls.ts';
import { FULL_TANK } from '../../../engine/game/flight/fuel.ts';
import { high, lower } from '../../../engine/game/maths/numbers.ts';
import { mapAxes } from '../../../engine/game/maths/vector.ts';
import type { World } from '../../../engine/game/tables.ts';
import { BODY_OFFSET } from '../../../engine/game/theme/alien-bodies.ts';
import { FULL_GROWN } from '../../../engine/game/theme/hits.ts';
import { BODY_POINTS, Slot } from '../../../engine/game/theme/slots.ts';
import type { Changes } from '../../../engine/replay/flat-state.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import type { Scenario } from '../../../engine/replay/scenario.ts';
import { VIEWPOINTS } from '../../../engine/world/acornsville/viewpoints.ts';
import { objectPosition } from '../../../engine/world/geometry.ts';

interface Start {
  readonly label: string;
  /** What to try from here. */
  readonly advice: string;
  scenario(world: World): Scenario;
}

/** The field of each of the eight aliens. The first is the target. */
const ALIEN_FIELDS = [29, 16, 18, 20, 22, 24, 26, 27];
/** The middle of a full-grown alien's weak spot is this far east of its field's anchor. */
const WEAK_SPOT_EAST = BODY_OFFSET + FULL_GROWN.inset + FULL_GROWN.size.x / 2;

/** Many passes let the line lists, which were sorted for the runway, catch up before the pilot takes over. */
function inTheAir(set: Changes): Scenario {
  return { seed: 1, steps: [{ frames: 3, passes: 60, set }, { frames: 2 }] };
}

/** A feeder's size is kept only in the scale of its body's points. */
function fullGrownBody(world: World): Record<number, number> {
  const { first, last } = BODY_POINTS[Slot.firstFeeder];
  const body: Record<number, number> = {};
  for (let point = first; point <= last; point++)
    body[point] = 16 * FULL_GROWN.scale + lower(world.zObjectPoint[point]);
  return body;
}

function facingAnAlien(world: World): Scenario {
  // An alien takes only the high bytes of its field's position.
  const { x, z } = mapAxes(objectPosition(world, ALIEN_FIELDS[0]), (feet) => 256 * high(feet));
  return inTheAir({
    ...midAir({ x: x + WEAK_SPOT_EAST, y: 30, z: z - 1000 }),
    themeStatus: 0,
    alienObjectId: ALIEN_FIELDS,
    alienState: { 0: 16 },
    alienSlot: { [Slot.firstFeeder]: 0 },
    zObjectPoint: fullGrownBody(world),
  });
}

export type StartName = 'runway' | 'bridge' | 'town' | 'alien';

export const STARTS: Readonly<Record<StartName, Start>> = {
  runway: {
    label: 'Runway',
    advice: 'The tank is full, the throttle open and the brakes off. At 100 mph, ease the stick back.',
    scenario: () => ({
      seed: 1,
      steps: [
        { frames: 1, passes: 60, set: { fuelLevel: FULL_TANK, thrust: FULL_THROTTLE } },
        { frames: 1, keys: ['brakes', 'engine'] },
        { frames: 1 },
      ],
    }),
  },
  bridge: {
    label: 'Bridge',
    advice: 'Hold this course to pass under the bridge, which earns points.',
    scenario: () => inTheAir(midAir(VIEWPOINTS.bridge)),
  },
  town: {
    label: 'Town',
    advice: 'Acornsville is ahead. Flying down its street earns points.',
    scenario: () => inTheAir(midAir(VIEWPOINTS.town)),
  },
  alien: {
    label: 'Alien',
    advice: 'An alien is feeding in the field ahead. Fire!',
    scenario: facingAnAlien,
  },
};
