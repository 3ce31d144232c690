// Once a module has failed to arrive, some browsers refuse it, and all that imports it, until the page is reloaded.
// Pages without islands load this, so it depends on nothing.

const SPECIFIER = /\b(from\s*|import\s*\(?\s*)["'](\.{0,2}\/[^"'\s]+)["']/g;

/** The address of the copy that stands in for each module that failed. */
const copies = new Map<string, string>();

/**
 * Makes a fetch, such as `() => import('./editor.ts')`, happen once if it succeeds, and afresh at each call until
 * then. An `import()` must be the whole of it, since a retry may fetch the module by another road.
 */
export function retryable<T>(fetchIt: () => Promise<T>): () => Promise<T> {
  let pending: Promise<T> | undefined;
  let hasFailed = false;
  const lostStyles = new Set<Element>();

  function noteLostStyle({ target }: Event): void {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') lostStyles.add(target);
  }

  async function attempt(): Promise<T> {
    globalThis.document?.head.addEventListener('error', noteLostStyle, true);
    for (const link of lostStyles) link.replaceWith(link.cloneNode());
    lostStyles.clear();
    try {
      return await fetchIt();
    } catch (error) {
      const [, url] = /imported module:? (http\S+)/.exec(String(error)) ?? [];
      if (!url || !hasFailed) throw error;
      return (await importAfresh(String(fetchIt), url)) as T;
    }
  }

  return () => {
    pending ??= attempt().catch((error) => {
      [pending, hasFailed] = [undefined, true];
      throw error;
    });
    return pending;
  };
}

/** Does what some built code would have done. Where a module shares a chunk, that code picks it from the exports. */
async function importAfresh(code: string, failed: string): Promise<unknown> {
  const [, specifier = failed, name] =
    /import\(["']([^"']+)["']\)(?:\.then\([\w$]+=>[\w$]+\.([\w$]+)\))?/.exec(code) ?? [];
  const chunk = await import(/* @vite-ignore */ await importable(new URL(specifier, failed).href, []));
  return name ? chunk[name] : chunk;
}

/** A module's own address if that works, or else that of a copy, whose imports have been mended in the same way. */
async function importable(url: string, importers: readonly string[]): Promise<string> {
  const works = await import(/* @vite-ignore */ url).then(Boolean, () => false);
  if (works || importers.includes(url)) return url;
  if (!copies.has(url)) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave ${response.status}.`);
    const original = await response.text();
    const mended: string[] = [];
    for (const [, keyword, specifier] of original.matchAll(SPECIFIER)) {
      const target = new URL(specifier, url).href;
      const address = keyword.includes('(') ? target : await importable(target, [...importers, url]);
      mended.push(keyword + JSON.stringify(address));
    }
    const code = original
      .replace(SPECIFIER, () => mended.shift() ?? '')
      .replace(/\bimport\.meta\.url\b/g, JSON.stringify(url));
    if (!copies.has(url)) copies.set(url, URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  }
  return copies.get(url) as string;
}
