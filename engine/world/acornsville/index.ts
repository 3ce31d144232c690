import type { World } from '../../game/index.ts';
import { compileWorld } from '../compiler/compile.ts';
import { aliens } from './aliens.ts';
import { BRIDGE_ZONES, bridge } from './bridge.ts';
import { fields } from './fields.ts';
import { bullets, horizon, runway } from './fixtures.ts';
import { highHill, lowHill } from './hills.ts';
import { TOWN_ZONES, town } from './town.ts';
import { broadleafTree, firTree } from './trees.ts';
import { lake, river } from './water.ts';

const FEATURES = [
  horizon,
  runway,
  bullets,
  bridge,
  lake,
  river,
  broadleafTree,
  firTree,
  lowHill,
  highHill,
  town,
  fields,
  aliens,
];

/**
 * Our Acornsville: shapes of our own, with each line ID on the same feature as in the original.
 * Links and saved flights name it by its checksum, so it must never change. Make a new world beside it instead.
 */
export const ACORNSVILLE: World = compileWorld(
  FEATURES.flatMap((draw) => draw()),
  [...BRIDGE_ZONES, ...TOWN_ZONES],
);
