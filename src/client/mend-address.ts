/** A `#` that has been percent-encoded, once or more, by a mail or chat program. */
const ENCODED_HASH = /%(?:25)*23/;

/**
 * What was meant by an address within the site that has no page, if it can be told. Every path is in lower case,
 * though people type /routines/FireGuns/. What follows a `#` keeps its case, which a link to the lab depends on.
 */
export function mendAddress(path: string, rest: string): string | undefined {
  const [page, ...pieces] = path.split(ENCODED_HASH);
  if (pieces.length > 0) {
    const fragment = pieces
      .join('#')
      .replace(/%(?:25)*3d/gi, '=')
      .replace(/%(?:25)*26/g, '&');
    return `${page.toLowerCase().replace(/(\/index\.html|\/)?$/, '/')}#${fragment}${rest}`;
  }
  // A path with an = in it is a link that has lost its # in some other way, and is best left as it came.
  const isMiscased = /[A-Z]/.test(path.replace(/%../g, '')) && !/=|%3d/i.test(path);
  return isMiscased ? path.toLowerCase() + rest : undefined;
}
