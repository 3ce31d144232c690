import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import { lineName } from '../../../engine/world/index.ts';
import { Button } from './Button.tsx';
import { Select } from './Select.tsx';
import './line-picker.css';

interface Props {
  /** The IDs on offer, in order: `allLines(world)`, or fewer. The present one is offered whether or not it is here. */
  lines: readonly number[];
  /** Whose names to use, if it may have been built on. */
  world?: World;
  value: number;
  onChange: (line: number) => void;
}

/** Chooses a line by its number and feature. It is the keyboard's way to whatever a pointer picks from a picture. */
export function LinePicker({ lines, world, value, onChange }: Props): JSX.Element {
  const offered = lines.includes(value) ? lines : [...lines, value].sort((a, b) => a - b);
  const step = (by: number): void =>
    onChange(offered.at((offered.indexOf(value) + by) % offered.length) as number);
  return (
    <div class="control line-picker">
      <Button icon="back" label="Previous line" onClick={() => step(-1)} />
      <Button icon="forward" label="Next line" onClick={() => step(1)} />
      <Select
        label="Line"
        options={offered.map((line) => [line, `${line} · ${lineName(line, world)}`])}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}
