import type { World } from '../../../engine/game/tables.ts';
import { worldFromJson } from '../../../engine/world/json.ts';
import json from '../../recordings/proving-ground.json';

/** A fresh copy, for a test to alter. */
export function provingGround(): World {
  return worldFromJson(json);
}
