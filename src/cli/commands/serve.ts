import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, UsageError, wholeNumberOption } from '../arguments.ts';
import { type SiteServer, serveSite } from '../site-server.ts';
import { describeError } from '../system-error.ts';

const USUAL_PORT = 4321;
const ANY_PORT = 0;
const LAST_PORT = 65_535;

/** This runs as part of lib/cli.js, and the site is beside lib/. */
const SITE = join(fileURLToPath(import.meta.url), '../../dist');

export const serveCommand: Command = {
  takesScenario: false,
  options: ['port'],
  async run(options): Promise<void> {
    const port = options.port === undefined ? undefined : wholeNumberOption('port', options.port);
    if (port !== undefined && port > LAST_PORT)
      throw new UsageError(`--port must be at most ${LAST_PORT}, not ${port}.`);
    if (!existsSync(join(SITE, 'index.html')))
      throw new Error('The site has not been built. Run "npm run build".');

    // The usual port comes first because a browser keeps the reader's world and flight for one port only.
    const site = await (port === undefined ? listen(USUAL_PORT).catch(() => listen(ANY_PORT)) : listen(port));
    console.log(`Inside Aviator is at ${site.url}`);
    console.log('Press Ctrl+C to stop.');
  },
};

async function listen(port: number): Promise<SiteServer> {
  try {
    return await serveSite(SITE, port);
  } catch (error) {
    throw new Error(`Cannot serve on port ${port}: ${describeError(error)}.`);
  }
}
