// @ts-check
// npm start [-- --port N]

import { buildIfStale } from './building.mjs';
import { installIfMissing, runNode } from './project.mjs';

installIfMissing();
buildIfStale();
runNode('lib/cli.js', 'serve', ...process.argv.slice(2));
