// The numbers in the prose of "Bullets", worked out by running the engine.

import { followShot } from '../../components/figures/bullets/shot.ts';
import { flight } from '../../components/flights.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';

export const straight = followShot(flight('bullets-straight', ACORNSVILLE));
export const pullingUp = followShot(flight('bullets-pull', ACORNSVILLE));
