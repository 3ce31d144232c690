import type { JSX } from 'preact';
import type { Tone } from '../../kit/tone.ts';

export interface SumRow {
  readonly name: string;
  /** One for each column, from the left. */
  readonly places: readonly string[];
  readonly tone?: Tone;
  /** Has a line above it. */
  readonly isRuled?: boolean;
  /** The row that the listing is working on. */
  readonly isLatest?: boolean;
}

/** A sum, set out as on paper. */
export function ColumnSum({
  rows,
  placeWidth,
}: {
  rows: readonly SumRow[];
  placeWidth: string;
}): JSX.Element {
  return (
    <div class="column-sum" style={{ '--places': rows[0].places.length, '--place-width': placeWidth }}>
      {rows.map(({ name, places, tone = 'ink', isRuled, isLatest }, row) => (
        <div key={row} class={`tone-${tone}${isRuled ? ' ruled' : ''}${isLatest ? ' latest' : ''}`}>
          <small>{name}</small>
          {places.map((place, column) => (
            <span key={column}>{place}</span>
          ))}
        </div>
      ))}
    </div>
  );
}
