// @ts-check
// npm start [-- --port N]

import { buildIfStale } from './building.mjs';
import { installIfMissing } from './project.mjs';

installIfMissing();
buildIfStale();

// The server runs in this process, so that stopping npm leaves nothing behind.
process.argv.splice(2, 0, 'serve');
await import(new URL('../../lib/cli.js', import.meta.url).href);
