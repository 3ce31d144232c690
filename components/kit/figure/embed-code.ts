import { sitePath } from '../../runtime/site-path.ts';

/** Wide enough for a figure to put its parts side by side. */
export const EMBED_WIDTH = 720;

/** The address of a figure's own page, given its article's or the home page's. It shows our world, so none is named. */
export function embedAddress(page: string, id: string, fragment: string): string {
  const [, article = 'home'] = new URL('.', page).pathname.slice(sitePath('/').length).split('/');
  const address = new URL(sitePath(`/embed/${article}/${id}/`), page);
  return address.href + fragment.replace(/&world=[^&]*/, '');
}

function quoted(text: string): string {
  return `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
}

export function embedCode(address: string, title: string, height: number): string {
  const size = `width="${EMBED_WIDTH}" height="${height}" style="max-width: 100%; border: 0"`;
  return `<iframe src=${quoted(address)} title=${quoted(title)} ${size} loading="lazy"></iframe>`;
}
