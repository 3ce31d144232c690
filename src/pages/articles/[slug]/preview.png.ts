import type { APIRoute } from 'astro';
import { canopyPng } from '../../../../engine/render/files.ts';
import { articleScreens } from '../../../pictures.ts';

export const getStaticPaths = articleScreens;

export const GET: APIRoute = ({ props }) =>
  new Response(canopyPng(props.screen), { headers: { 'Content-Type': 'image/png' } });
