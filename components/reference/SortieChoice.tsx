import type { JSX } from 'preact';
import { Choice } from '../kit/controls/Choice.tsx';
import { SORTIES, type SortieName } from './sorties.ts';

interface Props {
  among: readonly SortieName[];
  value: SortieName;
  onChange: (name: SortieName) => void;
}

/** Picks one of the reference's flights, and says what happens in it. */
export function SortieChoice({ among, value, onChange }: Props): JSX.Element {
  const options = among.map((name) => [name, SORTIES[name].title] as const);
  return (
    <div class="sortie">
      {among.length > 1 && (
        <Choice label="Flight" hideLabel options={options} value={value} onChange={onChange} />
      )}
      <p>{SORTIES[value].summary}</p>
    </div>
  );
}
