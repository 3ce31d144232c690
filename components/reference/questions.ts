// What the reference asks of the worker.

import { untouchedDashboard } from '../../engine/game/index.ts';
import { contentsOf, fieldNamed } from '../../engine/replay/index.ts';
import { flight } from '../runtime/flights.ts';
import { question } from '../runtime/question.ts';
import { SORTIES, type SortieName } from './sorties.ts';

interface Charted {
  readonly sortie: SortieName;
  readonly name: string;
  readonly entry: number;
}

/** The number to chart for each frame: the field's own, one entry of a table, or how full anything else is. */
export const HISTORY = question('reference/history', (world, { sortie, name, entry }: Charted): number[] => {
  const field = fieldNamed(name);
  const untouched = untouchedDashboard();
  return Array.from(flight(SORTIES[sortie], world).play(), ({ game }) => {
    const contents = contentsOf(game, field);
    if (typeof contents === 'number') return contents;
    if (Array.isArray(contents)) return contents.length;
    if (name === 'dashboard') return contents.filter((byte, index) => byte !== untouched[index]).length;
    return field.shape === 'canopy' ? contents.filter(Boolean).length : contents[entry];
  });
});
