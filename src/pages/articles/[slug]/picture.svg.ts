import type { APIRoute } from 'astro';
import { canopySvg } from '../../../../engine/render/files.ts';
import { articleScreens } from '../../../pictures.ts';

export const getStaticPaths = articleScreens;

// It is shown at no particular size, where smoothing keeps lines even and snapping would drop some of them.
export const GET: APIRoute = ({ props }) =>
  new Response(canopySvg(props.screen).replace('crispEdges', 'auto'), {
    headers: { 'Content-Type': 'image/svg+xml' },
  });
