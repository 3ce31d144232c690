import type { APIRoute } from 'astro';
import { pictureFor } from '../../../pictures/articles.ts';
import { previewPng } from '../../../pictures/preview.ts';

export { oneForEachArticle as getStaticPaths } from '../../../articles.ts';

export const GET: APIRoute = async ({ props: { article } }) =>
  new Response(await previewPng('Inside Aviator', article.data.title, pictureFor(article.id)), {
    headers: { 'Content-Type': 'image/png' },
  });
