// @ts-check
// npm run build [-- --library | --if-stale]

import { build, buildIfStale, buildLibrary } from './building.mjs';
import { installIfMissing } from './project.mjs';

installIfMissing();
if (process.argv.includes('--library')) buildLibrary();
else if (process.argv.includes('--if-stale')) buildIfStale();
else build();
