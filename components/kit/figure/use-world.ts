import { useState } from 'preact/hooks';
import type { World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import { worldChecksum } from '../../../engine/world/index.ts';
import { OUR_WORLD, useCurrentWorld } from '../../runtime/world.ts';
import type { WorldChoice } from './declaration.ts';

export const checksumOf = memo(worldChecksum);

/** For a figure that the text quotes, while the reader has a world of their own. */
export interface WorldOffer {
  readonly isTaken: boolean;
  toggle(): void;
}

export interface FigureWorld {
  readonly world: World;
  /** Says which world is on show. */
  readonly worldNote: string;
  readonly offer?: WorldOffer;
  /** Shows the world that a link was made in, if the figure can. */
  prefer(checksum: string | undefined): void;
}

export function useFigureWorld(choice: WorldChoice): FigureWorld {
  const current = useCurrentWorld();
  const [preferred, prefer] = useState<string>();
  const theirs = checksumOf(current.world);
  const isOffered = choice === 'quoted' && theirs !== checksumOf(OUR_WORLD.world);
  const isTaken = isOffered && preferred === theirs;
  const { world, name } = choice === 'current' || isTaken ? current : OUR_WORLD;
  const notes = {
    current: `Scenery: ${name}`,
    quoted: `Scenery: ${name}${isOffered && !isTaken ? ', as in the text' : ''}`,
    ours: `Always shows ${name}`,
    none: '',
  };
  const offer = { isTaken, toggle: () => prefer(isTaken ? undefined : theirs) };
  return { world, worldNote: notes[choice], offer: isOffered ? offer : undefined, prefer };
}
