// Checks every link of a built site against its files, with no browser.

import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { figureNamedIn } from '../../../components/kit/figure/fragment.ts';
import { readLabLink } from '../../../engine/files/link-reader.ts';
import { OBJECT_COUNT, POINT_COUNT } from '../../../engine/game/tables.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

const ATLAS_COUNTS = { line: ACORNSVILLE.numberOfLines[0], point: POINT_COUNT, object: OBJECT_COUNT };

/** The pages are Astro's own output, in which every attribute is in double quotes and every < in text is escaped. */
export function attributesIn(html: string, names: string) {
  const tags =
    html.replace(/(<(script|style)\b[^>]*>).*?<\/\2>/gs, '$1').match(/<[a-z](?:[^>"]|"[^"]*")*>/g) ?? [];
  const attribute = new RegExp(`\\s(?:${names})="([^"]*)"`, 'g');
  return tags.flatMap((tag) =>
    [...tag.matchAll(attribute)].map(([, value]) => value.replace(/&(amp|#38|#x26);/g, '&')),
  );
}

/** A fragment is an element's ID, or else the `key=value` state of the lab, the atlas, the workshop or a figure. */
function faultInFragment(file: string, hash: string, ids: readonly string[]) {
  if (!hash.includes('='))
    return ids.includes(decodeURIComponent(hash.slice(1))) ? undefined : 'no such anchor';
  const pairs = new URLSearchParams(hash.slice(1));
  const figure = figureNamedIn(hash);
  if (figure) return ids.includes(figure) && pairs.has('v') ? undefined : 'no such figure, or no version';
  if (['atlas/index.html', 'workshop/index.html'].includes(file)) {
    const named = Object.entries(ATLAS_COUNTS).filter(([kind]) => pairs.has(kind));
    const exists = ([kind, count]) => /^\d+$/.test(pairs.get(kind)) && Number(pairs.get(kind)) < count;
    return named.length > 0 && named.every(exists) ? undefined : 'no such line, point or object';
  }
  if (file !== 'lab/index.html') return 'state for a page that takes none';
  try {
    readLabLink(hash, ACORNSVILLE);
  } catch (error) {
    return error.message;
  }
}

/** `base` is the path that the site was built for. By default, it is the one that its home page gives. */
export function crawl(folder: string, base?: string) {
  const files = new Set(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll(sep, '/')),
  );
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const canonical = new URL(/<link rel="canonical" href="([^"]+)"/.exec(read('index.html'))[1]);
  const home = new URL((base ?? canonical.pathname).replace(/\/?$/, '/'), canonical);

  const pages = new Map(
    [...files]
      .filter((file) => file.endsWith('.html'))
      .map((file) => {
        const html = read(file);
        return [
          file,
          { ids: attributesIn(html, 'id'), links: attributesIn(html, 'href|src|component-url|renderer-url') },
        ];
      }),
  );
  if (files.has('search.json')) {
    pages.set('search.json', {
      ids: [],
      links: JSON.parse(read('search.json')).entries.map(({ href }) => href),
    });
  }

  function faultIn(link: string, from: string) {
    const { origin, pathname, hash } = new URL(link, new URL(from, home));
    if (origin !== home.origin) return undefined;
    if (!pathname.startsWith(home.pathname)) return 'outside the base path';
    const file = decodeURIComponent(pathname.slice(home.pathname.length)).replace(/(^|\/)$/, '$1index.html');
    // The 404 page is served at every missing address, and has none of its own.
    if (from === '404.html' && file === '404/index.html') return undefined;
    if (!files.has(file) || !file.includes('.')) return 'no such file';
    return hash && pages.has(file) ? faultInFragment(file, hash, pages.get(file).ids) : undefined;
  }

  const faults = [...pages].flatMap(([file, { ids, links }]) => [
    ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `${file}: two elements are #${id}`),
    ...[...new Set(links)].flatMap((link) => {
      const fault = faultIn(link, file);
      return fault ? `${file}: ${link.slice(0, 100)}: ${fault}` : [];
    }),
  ]);
  return {
    pages: pages.size,
    links: [...pages.values()].reduce((sum, { links }) => sum + links.length, 0),
    faults,
  };
}
