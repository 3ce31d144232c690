import type { Scenario } from '../../engine/replay/index.ts';

/** A scenario that a link to the lab can give by name. Once released, it never changes. */
export interface NamedScenario extends Scenario {
  readonly name: string;
  readonly summary: string;
}

/** What every start in the air sets, before its own place and speed. It is spelt out because, unlike `midAir`, it may never change. */
export const AIRBORNE = {
  xPlane: 0,
  yPlane: 0,
  zPlane: 0,
  xRotation: 0,
  yRotation: 0,
  zRotation: 0,
  xVelocity: 0,
  yVelocity: 0,
  zVelocity: 0,
  xTurn: 0,
  yTurn: 0,
  zTurn: 0,
  elevatorPosition: 0,
  rudderPosition: 0,
  aileronPosition: 0,
  thrust: 769,
  onGround: 0,
  landingStatus: 0,
  engineStatus: 1,
  propellorStatus: 0,
  fuelLevel: 65,
  ucStatus: 0,
  yLandingGear: 5,
  flapsStatus: 0,
  brakesStatus: 0,
  liftFactor: 156,
  dragFactor: 22,
  flapsLiftFactor: 0,
} as const;
