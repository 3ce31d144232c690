// What the flight model worked out in each frame of a flight, overheard from its own calls.

import type { Game, ScaledLoads } from '../../../../engine/game/index.ts';
import { GRAVITY, Lift, whole } from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import type { CallName, Timeline } from '../../../../engine/replay/index.ts';
import { Depth, watch } from '../../../../engine/trace/index.ts';
import { milesPerHour } from '../../../kit/readings.ts';
import { times, type Vec } from '../../../kit/vec.ts';

/** Along the plane's own axes, in g. */
export interface Forces {
  readonly lift: number;
  readonly drag: number;
  readonly thrust: number;
}

export interface Moment extends Forces {
  /** In feet, with the fraction kept. */
  readonly at: Vec;
  readonly rotation: Vec;
  /** The velocity along the plane's own axes. */
  readonly airflow: Vec;
  /** The angle of attack, in degrees. The game never works it out. */
  readonly angle: number;
  readonly mph: number;
  readonly stalled: boolean;
  readonly onGround: boolean;
}

const OVERHEARD: ReadonlySet<CallName> = new Set(['ScaleFlightForces', 'pushOfPropeller']);

/** Runs one step of flight, and gives what ScaleFlightForces and the propeller returned during it. */
export function overhearForces(step: () => unknown): Forces {
  const forces = { lift: 0, drag: 0, thrust: 0 };
  function exit(name: CallName, _args: unknown[], result: unknown): void {
    if (name === 'pushOfPropeller') forces.thrust = (result as number) / GRAVITY;
    if (name !== 'ScaleFlightForces') return;
    const { liftDrag, flapsLift } = result as ScaledLoads;
    forces.lift = (whole(flapsLift) - whole(liftDrag.y)) / GRAVITY;
    forces.drag = whole(liftDrag.z) / GRAVITY;
  }
  watch({ depth: Depth.stateful, only: OVERHEARD, exit }, step);
  return forces;
}

function momentOf(game: Game, forces: Forces): Moment {
  const airflow = { ...game.velocityP };
  return {
    ...forces,
    at: times(game.plane, 1 / 256),
    rotation: { ...game.rotation },
    airflow,
    angle: (Math.atan2(-airflow.y, airflow.z) * 180) / Math.PI,
    mph: milesPerHour(airflow.z),
    stalled: game.liftFactor === Lift.stalled,
    onGround: game.onGround !== 0,
  };
}

/** One moment for each frame. */
export const momentsOf = memo((timeline: Timeline): Moment[] => {
  const game = timeline.stateBefore(0);
  return Array.from({ length: timeline.length }, (_, frame) => {
    timeline.prepare(game, frame);
    const forces = overhearForces(() => timeline.run(game, frame));
    return momentOf(game, forces);
  });
});
