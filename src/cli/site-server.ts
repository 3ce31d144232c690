// Serves a built site the way a static host would, to this computer alone.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

const LOOPBACK = '127.0.0.1';
/** Each name in this folder holds a hash of the file, so what is under a name never changes. */
const HASHED_FOLDER = '/_astro/';
const FOR_A_YEAR = 'public, max-age=31536000, immutable';

export interface SiteServer {
  /** The address of the home page. */
  readonly url: string;
  close(): void;
}

/** Starts serving `folder`. Port 0 stands for any free port. */
export async function serveSite(folder: string, port: number): Promise<SiteServer> {
  const base = basePathOf(folder);
  const [compress, respond] = [compression(), siteHandler(folder, base)];
  const server = createServer((request, response): void => {
    response.setHeader('Vary', 'Accept-Encoding');
    compress(request, response, () => respond(request, response));
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`,
    close: (): void => server.close().closeAllConnections(),
  };
}

/** A site works only under the path that it was built for, which its home page gives as its canonical address. */
function basePathOf(folder: string): string {
  const home = readFileSync(join(folder, 'index.html'), 'utf8');
  const canonical = /<link rel="canonical" href="([^"]+)"/.exec(home);
  return canonical ? new URL(canonical[1]).pathname.replace(/\/?$/, '/') : '/';
}

function siteHandler(folder: string, base: string): RequestListener {
  // In `dev` mode the files are looked up at each request, so a rebuild does not need a restart.
  const sendFile = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path): void {
      if (path.startsWith(HASHED_FOLDER)) response.setHeader('Cache-Control', FOR_A_YEAR);
    },
  });
  const notFoundPage = readFileSync(join(folder, '404.html'));

  return (request, response): void => {
    const sendNotFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(notFoundPage);
    };
    const path = request.url ?? '/';
    if (path.startsWith(base)) {
      request.url = path.slice(base.length - 1);
      // Nothing here needs part of a file, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      sendFile(request, response, sendNotFound);
    } else if (path === '/' || `${path}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else {
      sendNotFound();
    }
  };
}
