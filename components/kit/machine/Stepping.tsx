import type { JSX } from 'preact';
import {
  addressesWritten,
  instructionAt,
  instructionText,
  type ListingLine,
  memoryAt,
  momentAt,
  type Run,
  whenStackRises,
} from '../../../engine/machine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Range } from '../controls/Range.tsx';
import { formatNumber } from '../format.ts';
import { Listing } from './Listing.tsx';
import { MemoryTable, RegisterTable, type Watched } from './tables.tsx';
import './stepping.css';

interface Props {
  /** What the listing is, for a screen reader. */
  label: string;
  run: Run;
  /** How many instructions have been run, from 0 to `run.length`. */
  at: number;
  onChange: (at: number) => void;
  lines: readonly ListingLine[];
  /** The memory to show. */
  watch?: readonly Watched[];
  rows?: number;
  /** Adds a button that takes a whole subroutine as one step. By default, there is one if the listing has a JSR. */
  hasCalls?: boolean;
}

/** A line as it now stands in memory, with any bytes that the program has changed marked. */
function asItStands(line: ListingLine, memory: Uint8Array): ListingLine {
  const { address, bytes, label, comment } = line;
  const rewritten = bytes.flatMap((byte, index) => (memory[address + index] === byte ? [] : address + index));
  if (rewritten.length === 0) return line;
  const now = instructionAt(memory, address);
  return now.operand === line.operand
    ? { ...line, ...now, rewritten }
    : { ...now, label, comment, rewritten };
}

/** Steps through a recorded run of a 6502: its listing, registers, memory and count of cycles. */
export function Stepping(props: Props): JSX.Element {
  const { label, run, at: wanted, onChange, lines, watch = [], rows } = props;
  const at = Math.min(wanted, run.length);
  const earlier = Math.max(0, at - 1);
  const moment = momentAt(run, at);
  const memory = memoryAt(run, at);
  const shown = lines.map((line) => asItStands(line, memory));
  const isOver = at === run.length;
  const next = isOver
    ? undefined
    : (shown.find(({ address }) => address === moment.p) ?? instructionAt(memory, moment.p));
  const place = `${formatNumber(at)} of ${formatNumber(run.length)}`;
  const hasCalls = props.hasCalls ?? lines.some(({ mnemonic }) => mnemonic === 'JSR');
  const stepOver = (): void => onChange(next?.mnemonic === 'JSR' ? whenStackRises(run, at + 1) : at + 1);

  return (
    <div class="stepping">
      <div class="control">
        <Button
          icon="back"
          label="Previous instruction"
          disabled={at === 0}
          onClick={() => onChange(at - 1)}
        />
        <Button icon="forward" label="Next instruction" disabled={isOver} onClick={() => onChange(at + 1)} />
        {hasCalls && (
          <Button disabled={isOver} onClick={stepOver}>
            Step over
          </Button>
        )}
        <Range
          label="Instructions run"
          min={0}
          max={run.length}
          value={at}
          valueText={`${place}. ${next ? `Next: ${instructionText(next)}` : 'Finished'}`}
          onChange={onChange}
        />
      </div>
      <Listing
        label={label}
        lines={shown}
        current={next?.address}
        inSight={(isOver ? momentAt(run, earlier) : moment).p}
        rows={rows}
      />
      <div class="stepping-state">
        <dl>
          <div>
            <dt>Instructions</dt>
            <dd>{place}</dd>
          </div>
          <div>
            <dt>Cycles</dt>
            <dd>
              {formatNumber(moment.cycles)} of {formatNumber(momentAt(run, run.length).cycles)}
            </dd>
          </div>
        </dl>
        <RegisterTable now={moment} before={momentAt(run, earlier)} />
        {watch.length > 0 && (
          <MemoryTable memory={memory} watch={watch} written={addressesWritten(run, earlier, at)} />
        )}
      </div>
    </div>
  );
}
