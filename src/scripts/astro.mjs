// @ts-check
// Astro's own commands, with its telemetry off.

import { installIfMissing, runTool } from './project.mjs';

installIfMissing();
runTool('astro', 'astro', ...process.argv.slice(2));
