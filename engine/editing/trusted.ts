import type { Edits, Engine } from '../replay/index.ts';
import { probe, spy } from '../trace/index.ts';
import { link } from './link.ts';
import { gameModules } from './sources.ts';

/**
 * An edited engine that runs at full speed with NO sandbox, for a Timeline in the build or in a test. Give it only
 * edits that are part of this project, and never any from a reader, a link or a file.
 */
export function trustedEngine(edits: Edits): Engine {
  const { script } = link(gameModules(), edits, true);
  return new Function('$probe', '$spy', `'use strict';${script}\nreturn {powerOn,startGame,mainLoop}`)(
    probe,
    spy,
  );
}
