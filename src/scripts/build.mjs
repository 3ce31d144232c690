// @ts-check
// npm run build [-- --library]

import { build, buildLibrary } from './building.mjs';
import { installIfMissing } from './project.mjs';

installIfMissing();
if (process.argv.includes('--library')) buildLibrary();
else build();
