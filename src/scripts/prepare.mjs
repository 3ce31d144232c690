// @ts-check
// npm runs this after installing in a clone, which needs no build, and also when another project installs this one
// from a git URL, which needs all of it: "prepack" is not run then.

import { realpathSync } from 'node:fs';
import { buildIfStale } from './building.mjs';
import { installIfMissing, ROOT } from './project.mjs';

const installingProject = process.env.npm_config_local_prefix ?? ROOT;
if (realpathSync(installingProject) !== realpathSync(ROOT)) {
  installIfMissing();
  buildIfStale();
}
