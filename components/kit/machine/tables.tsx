// What a 6502 holds at one moment. Whatever the last instruction changed is marked.

import type { JSX } from 'preact';
import { type Registers, StatusFlag } from '../../../engine/machine/index.ts';
import { formatHex, formatNumber } from '../format.ts';

export interface Watched {
  readonly name: string;
  /** One byte, or the bytes of one number from the least significant up. */
  readonly address: number | readonly number[];
}

const FLAGS = { N: 'negative', V: 'overflow', Z: 'zero', C: 'carry' } as const;

function Row({ name, bytes, isChanged }: { name: string; bytes: number[]; isChanged: boolean }): JSX.Element {
  const value = bytes.reduceRight((total, byte) => 256 * total + byte, 0);
  return (
    <tr class={isChanged ? 'changed' : undefined}>
      <th scope="row">{name}</th>
      <td>{formatHex(value, 2 * bytes.length)}</td>
      <td>{bytes.length === 1 && value.toString(2).padStart(8, '0')}</td>
      <td>{formatNumber(value)}</td>
    </tr>
  );
}

export function RegisterTable({ now, before }: { now: Registers; before: Registers }): JSX.Element {
  return (
    <table class="machine-table">
      <caption>Registers</caption>
      <tbody>
        {(['a', 'x', 'y', 's'] as const).map((name) => (
          <Row
            key={name}
            name={name.toUpperCase()}
            bytes={[now[name]]}
            isChanged={now[name] !== before[name]}
          />
        ))}
        <tr>
          <th scope="row">Flags</th>
          <td colSpan={3}>
            {Object.entries(FLAGS).map(([letter, meaning]) => {
              const bit = StatusFlag[letter as keyof typeof FLAGS];
              return (
                <span
                  key={letter}
                  title={meaning}
                  class={(now.flags ^ before.flags) & bit ? 'flag changed' : 'flag'}
                >
                  {letter}={now.flags & bit ? 1 : 0}
                </span>
              );
            })}
          </td>
        </tr>
      </tbody>
    </table>
  );
}

interface MemoryProps {
  memory: Uint8Array;
  watch: readonly Watched[];
  /** The addresses that the last instruction wrote. */
  written: readonly number[];
}

export function MemoryTable({ memory, watch, written }: MemoryProps): JSX.Element {
  return (
    <table class="machine-table">
      <caption>Memory</caption>
      <tbody>
        {watch.map(({ name, address }) => {
          const addresses = [address].flat();
          const isChanged = addresses.some((each) => written.includes(each));
          return (
            <Row key={name} name={name} bytes={addresses.map((each) => memory[each])} isChanged={isChanged} />
          );
        })}
      </tbody>
    </table>
  );
}
