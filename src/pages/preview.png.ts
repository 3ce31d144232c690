import type { APIRoute } from 'astro';
import { screenPicture } from '../../engine/render/index.ts';
import { flown } from '../pictures/flown.ts';
import { INK, moved, pixels } from '../pictures/pen.ts';
import { previewPng } from '../pictures/preview.ts';

export const GET: APIRoute = async () => {
  const screen = pixels(screenPicture(flown('home-town').stateAt(60)), INK.white);
  const png = await previewPng('A Spitfire, a world and a 3D engine, in 32 kilobytes', 'Inside Aviator', [
    moved([screen], { x: 60, y: 0 }, 160 / 256),
  ]);
  return new Response(png, { headers: { 'Content-Type': 'image/png' } });
};
