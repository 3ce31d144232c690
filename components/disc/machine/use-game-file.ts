import { useEffect, useState } from 'preact/hooks';
import { type OnDemand, onDemand } from '../../runtime/on-demand.ts';
import { type DiscWorld, discWorld } from '../../runtime/world.ts';
import type { GameFile } from './game-file.ts';

export const gameFileReader: OnDemand<typeof import('./game-file.ts')> = onDemand(
  'Your disc',
  () => import('./game-file.ts'),
);

/** The reader's own game, or why theirs will not do. With no disc there is neither, and nothing is fetched. */
export function useGameFile(): GameFile & { readonly hasDisc: boolean } {
  // The first render must be the build's, which had no disc.
  const [disc, setDisc] = useState<DiscWorld>();
  const [found, setFound] = useState<GameFile & { disc: DiscWorld }>();
  const reader = gameFileReader.state.value.value;
  useEffect(() => discWorld.subscribe(setDisc), []);
  useEffect(() => {
    if (!disc) return;
    if (reader)
      reader.findGameFile().then((file) => disc === discWorld.peek() && setFound({ ...file, disc }));
    else gameFileReader.load();
  }, [disc, reader]);
  return { ...(found?.disc === disc && found), hasDisc: disc !== undefined };
}
