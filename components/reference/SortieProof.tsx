import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Proof } from '../disc/machine/Proof.tsx';
import { useGameFile } from '../disc/machine/use-game-file.ts';
import { useCurrentWorld } from '../runtime/world.ts';
import { SortieChoice } from './SortieChoice.tsx';
import { SORTIE_NAMES, SORTIES, type SortieName } from './sorties.ts';
import './reference.css';

/** The proof, on any of the reference's flights. */
export function SortieProof(): JSX.Element {
  const [sortie, setSortie] = useState<SortieName>('guns');
  const { world } = useCurrentWorld();
  return (
    <div class="sortie-proof">
      {useGameFile().copy && <SortieChoice among={SORTIE_NAMES} value={sortie} onChange={setSortie} />}
      <Proof world={world} scenario={SORTIES[sortie]} />
    </div>
  );
}
