import type { JSX } from 'preact';
import type { Tone } from '../../kit/tone.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { tenth } from '../../kit/views/Mark.tsx';
import { HALVINGS } from './experiments/chain.ts';
import './dashboard.css';

export interface BinaryRow {
  readonly name: string;
  readonly tone: Tone;
  readonly term?: string;
  /** The byte before the binary point. */
  readonly whole: number;
  /** The digits after it. */
  readonly fraction: string;
}

const BYTE = 8;
const ROW = 29;
/** Room for the names, for the numbers in decimal, and at the binary point. */
const [NAMES, DECIMALS, POINT] = [76, 30, 8];

/** Numbers in binary, lined up on their points, with a rule above the last as in a sum. */
export function BinaryRows({ label, rows }: { label: string; rows: readonly BinaryRow[] }): JSX.Element {
  return (
    <Drawing label={label} height={ROW * (rows.length + 1) + POINT} class="plain binary-rows">
      {({ width, height }) => {
        const start = NAMES + DECIMALS;
        const pitch = (width - start - POINT) / (BYTE + HALVINGS);
        const point = tenth(start + BYTE * pitch + POINT / 2);
        const digits = (bits: string, left: number): JSX.Element[] =>
          Array.from(bits, (bit, place) => (
            <g key={place} class={bit === '1' ? 'digit set' : 'digit'}>
              <rect x={tenth(left + place * pitch + 1)} y={-12} width={tenth(pitch - 2)} height={24} rx={3} />
              <text x={tenth(left + (place + 0.5) * pitch)}>{bit}</text>
            </g>
          ));
        return (
          <>
            <text class="tone-ink" x={point - POINT} y={ROW / 2} text-anchor="end">
              kept
            </text>
            <text class="tone-orange" x={point + POINT} y={ROW / 2} data-term="lost">
              thrown away
            </text>
            <path d={`M${point} 4V${height}M0 ${height - ROW - POINT / 2}H${width}`} />
            {rows.map(({ name, tone, term, whole, fraction }, index) => (
              <g
                key={index}
                transform={`translate(0 ${ROW * (index + 1.5) + (index === rows.length - 1 ? POINT : 0)})`}
              >
                <g class={`tone-${tone}`} data-term={term}>
                  <text>{name}</text>
                  <text x={start - 5} text-anchor="end" font-weight={650}>
                    {whole}
                  </text>
                  {digits(whole.toString(2).padStart(BYTE, '0'), start)}
                </g>
                <g class="tone-orange" data-term="lost">
                  {digits(fraction, point + POINT / 2)}
                </g>
              </g>
            ))}
          </>
        );
      }}
    </Drawing>
  );
}
