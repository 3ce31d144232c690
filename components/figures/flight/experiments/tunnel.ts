// Wind tunnels and drop tests: the game's own routines, run on a plane that we hold still.

import type { Game } from '../../../../engine/game/index.ts';
import {
  applyAerodynamics,
  applyTurnAndThrust,
  indicatorF,
  indicatorU,
  Lift,
  processLanding,
  START,
  scaleFlightForces,
  whole,
} from '../../../../engine/game/index.ts';
import { applyChanges, createGame, type MidAir, midAir } from '../../../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../../../engine/world/index.ts';
import { DIAL_UNITS_PER_MPH } from '../../../kit/readings.ts';
import { ORIGIN, type Vec, vec } from '../../../kit/vec.ts';
import { type Forces, overhearForces } from './moments.ts';

export const TUNNEL = { x: START.x, y: 1000, z: START.z };

/** A game of the caller's own, with the plane in level flight. */
export function planeAt(place: MidAir = TUNNEL): Game {
  const game = createGame(ACORNSVILLE, 1);
  applyChanges(game, midAir(place));
  return game;
}

/** The airflow at a speed on the dial, with the air meeting the wing from `degrees` below. */
export function airflowAt(mph: number, degrees = 0): Vec {
  const forwards = Math.round(mph * DIAL_UNITS_PER_MPH);
  return vec(0, -Math.round(forwards * Math.tan((degrees * Math.PI) / 180)), forwards);
}

export interface TunnelReading extends Forces {
  readonly stalled: boolean;
  /** The nose-up moment of the tailplane, before it is scaled. */
  readonly tailLoad: number;
}

/** Blows air over a wing that was flying until now. */
export function blow(game: Game, airflow: Vec): TunnelReading {
  Object.assign(game.velocityP, airflow);
  game.liftFactor = Lift.flying;
  game.events = [];
  const air = applyAerodynamics(game);
  const forces = overhearForces(() => applyTurnAndThrust(game, scaleFlightForces(game, air, ORIGIN)));
  return { ...forces, stalled: game.liftFactor !== Lift.flying, tailLoad: air.moments.x };
}

export function lowerWheels(game: Game): void {
  game.ucStatus = 1;
  indicatorU(game);
}

export function lowerFlaps(game: Game): void {
  game.flapsStatus = 1;
  indicatorF(game);
}

/** The speed at which the plane leaves the ground after meeting it at `impact`, or undefined if it crashes. */
export function rebound(game: Game, impact: number): number | undefined {
  game.plane.y = 256 * game.yLandingGear;
  game.velocity.y = -256 * impact;
  game.onGround = 0;
  game.events = [];
  return processLanding(game) ? undefined : whole(game.velocity.y);
}
