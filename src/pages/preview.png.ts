import type { APIRoute } from 'astro';
import { canopyPng } from '../../engine/render/files.ts';
import { screenAt } from '../pictures.ts';

export const GET: APIRoute = () =>
  new Response(canopyPng(screenAt({ scenario: 'home-town', frame: 60 })), {
    headers: { 'Content-Type': 'image/png' },
  });
