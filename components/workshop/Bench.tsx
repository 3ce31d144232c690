import type { JSX } from 'preact';
import { MAX_NAME_LENGTH } from '../../engine/world/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { formatCount } from '../kit/format.ts';
import { AtlasLink } from '../kit/links/atlas.tsx';
import { Bytes } from './Bytes.tsx';
import { LineTools } from './LineTools.tsx';
import { PointTools } from './PointTools.tsx';
import { settled } from './session/subject.ts';
import { warningsAbout } from './session/warnings.ts';
import { edit, work } from './session/work.ts';
import { Views } from './Views.tsx';

/** The picked feature, and the tools that change it. */
export function Bench(): JSX.Element {
  const { world, base } = work.value;
  const { feature, object, points } = settled.value;
  const { key, name, lines } = feature;
  function rename({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    edit({ type: 'rename', feature: key, name: currentTarget.value });
    currentTarget.value = settled.peek().feature.name;
  }
  return (
    <section class="shop-work" aria-label="The bench">
      <div class="shop-bench">
        <header class="shop-row">
          <input
            key={key + name}
            aria-label="The feature’s name"
            defaultValue={name}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            onChange={rename}
          />
          <span>
            {formatCount(lines.length, 'line')} and {formatCount(points.size, 'point')} on{' '}
            <AtlasLink kind="object" id={object} />
          </span>
          <Button onClick={() => edit({ type: 'giveUp', feature: key })}>Give it up</Button>
        </header>
        <Views />
      </div>
      <div role="status">
        {warningsAbout(world, base).map((warning) => (
          <p key={warning} class="shop-warning">
            {warning}
          </p>
        ))}
      </div>
      <div class="shop-tools">
        <PointTools />
        <div>
          <LineTools />
          <Bytes />
        </div>
      </div>
    </section>
  );
}
