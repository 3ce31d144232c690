import { existsSync } from 'node:fs';
import { serveSite } from '../../../src/cli/site-server.ts';

/** Serves dist/ on a free port for the length of the run, unless BASE_URL names a server that is already running. */
export default async function serveBuiltSite() {
  if (process.env.BASE_URL) return;
  if (!existsSync('dist/index.html')) {
    throw new Error(
      'There is no site to test. Run "npm run build", or set BASE_URL to a running "npm run dev".',
    );
  }
  const site = await serveSite('dist', 0);
  process.env.BASE_URL = site.url;
  return site.close;
}
