import type { APIRoute } from 'astro';
import { pictureFor } from '../../../pictures/articles.ts';
import { svgOf } from '../../../pictures/pen.ts';

export { oneForEachArticle as getStaticPaths } from '../../../articles.ts';

export const GET: APIRoute = ({ props: { article } }) =>
  new Response(svgOf(pictureFor(article.id)), { headers: { 'Content-Type': 'image/svg+xml' } });
