import type { APIRoute } from 'astro';
import { buildSearchIndex } from '../search/build-index.ts';

export const GET: APIRoute = () => Response.json(buildSearchIndex());
