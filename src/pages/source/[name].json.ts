import type { APIRoute, GetStaticPaths } from 'astro';
import { engineIndex } from '../../build/engine-index.ts';
import { isInTheGame } from '../../build/game-folder.ts';
import { listingOf } from '../../build/highlight.ts';

// The game's functions only: a constant's name may differ from one only by case, and such files collide on macOS.
export const getStaticPaths: GetStaticPaths = () =>
  [...engineIndex().values()]
    .filter(({ name, file }) => /^[a-z]/.test(name) && isInTheGame(file))
    .map(({ name }) => ({ params: { name } }));

export const GET: APIRoute = ({ params }) => Response.json(listingOf(String(params.name)));
