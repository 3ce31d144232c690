import type { JSX } from 'preact';
import { CELL } from '../../engine/game/index.ts';
import { lineEnds, rangingLine } from '../../engine/world/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Select } from '../kit/controls/Select.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { formatNumber } from '../kit/format.ts';
import { pickedLine, settled } from './session/subject.ts';
import { edit, pick, work } from './session/work.ts';

const ALL = -1;
/** Half the map, which is as far as anything can be seen. */
const MOST_CELLS = 128;

function inFeet(cells: number): string {
  return `${formatNumber(cells * CELL)} ft`;
}

export function LineTools(): JSX.Element {
  const { world } = work.value;
  const { feature, object } = settled.value;
  const line = pickedLine.value;
  const lines = line === undefined ? feature.lines : [line];
  const ranges = lines.flatMap((each) => rangingLine(each) ?? []).map((each) => world.maxLineDistance[each]);
  const isGuns = feature.kind === 'bullets';
  const options = feature.lines.map(
    (id) => [id, `Line ${id}, from point ${lineEnds(world, id).join(' to ')}`] as const,
  );
  return (
    <section aria-label="Lines">
      <h3>Lines</h3>
      <div class="shop-row">
        <Select
          label="Line"
          options={[[ALL, 'All its lines'], ...options]}
          value={line ?? ALL}
          onChange={(id) => pick({ line: id })}
        />
        <Button disabled={line === undefined} onClick={() => edit({ type: 'deleteLine', line: lines[0] })}>
          Delete the line
        </Button>
      </div>
      {ranges.length > 0 && (
        <Slider
          label={isGuns ? 'Guns’ range' : 'Line range'}
          min={1}
          max={MOST_CELLS}
          value={Math.max(...ranges)}
          format={inFeet}
          onChange={(cells) => edit({ type: 'lineRange', lines, cells }, 'lines')}
        />
      )}
      {!isGuns && (
        <Slider
          label="Object range"
          min={1}
          max={MOST_CELLS}
          value={world.maxObjDistance[object]}
          format={inFeet}
          onChange={(cells) => edit({ type: 'objectRange', object, cells }, 'object')}
        />
      )}
      <p class="shop-note">
        {isGuns
          ? 'A shot ends when its trail is too far away to draw, so one byte of the world is the range of the guns.'
          : 'A line appears only when it is within its own range, and its anchor is within the object’s.'}
      </p>
    </section>
  );
}
