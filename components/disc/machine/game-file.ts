import type { GameCopy } from '../../../engine/machine/index.ts';
import { whyNotRunnable } from '../../../engine/machine/index.ts';
import { discFiles } from '../../runtime/disc-files.ts';

export interface GameFile {
  /** The reader's game, if it is the release that we can run. */
  readonly copy?: GameCopy;
  /** Why the disc that they have loaded will not do. */
  readonly reason?: string;
}

export async function findGameFile(): Promise<GameFile> {
  const { status, gameFile, panel } = await discFiles();
  if (status === 'worldOnly')
    return { reason: 'Only the world of your disc was kept. Load the disc again to add its program.' };
  const reason = whyNotRunnable(gameFile);
  return gameFile && !reason ? { copy: { gameFile, panel } } : { reason };
}
