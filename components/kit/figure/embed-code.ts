/** Wide enough for a figure to put its parts side by side. */
export const EMBED_WIDTH = 720;

/** The address of a figure's own page, given its article's. That page always shows our world, so none is named. */
export function embedAddress(article: string, id: string, fragment: string): string {
  const address = new URL(`../../embed/${new URL('.', article).pathname.split('/').at(-2)}/${id}/`, article);
  return address.href + fragment.replace(/&world=[^&]*/, '');
}

function quoted(text: string): string {
  return `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
}

export function embedCode(address: string, title: string, height: number): string {
  const size = `width="${EMBED_WIDTH}" height="${height}" style="max-width: 100%; border: 0"`;
  return `<iframe src=${quoted(address)} title=${quoted(title)} ${size} loading="lazy"></iframe>`;
}
