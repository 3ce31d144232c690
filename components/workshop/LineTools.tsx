import type { JSX } from 'preact';
import { lineEnds, rangingLine } from '../../engine/world/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Select } from '../kit/controls/Select.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { inFeet } from './in-feet.ts';
import { pickedLine, settled } from './session/subject.ts';
import { edit, pick, work } from './session/work.ts';

const ALL = -1;
/** Half the map, which is as far as anything can be seen. */
const MOST_CELLS = 128;

export function LineTools(): JSX.Element {
  const { world } = work.value;
  const { feature, object, isScenery } = settled.value;
  const line = pickedLine.value;
  const lines = line === undefined ? feature.lines : [line];
  const ranges = lines.flatMap((each) => rangingLine(each) ?? []).map((each) => world.maxLineDistance[each]);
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
        {isScenery && (
          <Button disabled={line === undefined} onClick={() => edit({ type: 'deleteLine', line: lines[0] })}>
            Delete the line
          </Button>
        )}
      </div>
      {ranges.length > 0 && (
        <Slider
          label="Line range"
          min={1}
          max={MOST_CELLS}
          value={Math.max(...ranges)}
          format={inFeet}
          onChange={(cells) => edit({ type: 'lineRange', lines, cells }, 'lines')}
        />
      )}
      <Slider
        label="Object range"
        min={1}
        max={MOST_CELLS}
        value={world.maxObjDistance[object]}
        format={inFeet}
        onChange={(cells) => edit({ type: 'objectRange', object, cells }, 'object')}
      />
      <p class="shop-note">
        A line appears only when it is within its own range, and its anchor is within the object’s.
      </p>
    </section>
  );
}
