import type { APIRoute, GetStaticPaths } from 'astro';
import { engineIndex, OUTSIDE_THE_GAME } from '../../build/engine-index.ts';
import { listingOf } from '../../build/highlight.ts';

// The game's functions only: a constant's name may differ from one only by case, and such files collide on macOS.
export const getStaticPaths: GetStaticPaths = () =>
  [...engineIndex().values()]
    .filter(({ name, file }) => /^[a-z]/.test(name) && !OUTSIDE_THE_GAME.test(file))
    .map(({ name }) => ({ params: { name } }));

export const GET: APIRoute = ({ params }) => Response.json(listingOf(String(params.name)));
