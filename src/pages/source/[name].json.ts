import type { APIRoute, GetStaticPaths } from 'astro';
import { engineIndex } from '../../build/engine-index.ts';
import { listingOf } from '../../build/highlight.ts';

// Functions only: a constant's name may differ from one only by case, and such files collide on macOS.
export const getStaticPaths: GetStaticPaths = () =>
  [...engineIndex().keys()].filter((name) => /^[a-z]/.test(name)).map((name) => ({ params: { name } }));

export const GET: APIRoute = ({ params }) => Response.json(listingOf(String(params.name)));
