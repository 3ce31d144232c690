import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../engine/world/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { formatCount } from '../kit/format.ts';
import { AtlasLink } from '../kit/links/atlas.tsx';
import { Guns } from './Guns.tsx';
import { LineTools } from './LineTools.tsx';
import { PointTools } from './PointTools.tsx';
import { giveUp } from './session/building.ts';
import { settled } from './session/subject.ts';
import { warningsAbout } from './session/warnings.ts';
import { edit, work } from './session/work.ts';
import { Views } from './Views.tsx';

function Header(): JSX.Element {
  const { feature, object, points, isScenery } = settled.value;
  const { key, name, lines } = feature;
  const box = useRef<HTMLInputElement>(null);
  // The box itself stays, so that it keeps the focus, and so does what is being typed in it.
  useLayoutEffect(() => {
    if (box.current) box.current.value = name;
  }, [key, name]);
  function rename({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    edit({ type: 'rename', feature: key, name: currentTarget.value });
    currentTarget.value = settled.peek().feature.name;
  }
  return (
    <header class="shop-row">
      <input
        ref={box}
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
      {isScenery && <Button onClick={() => giveUp(feature)}>Give it up</Button>}
    </header>
  );
}

/** The picked feature, and the tools that change it. */
export function Bench(): JSX.Element {
  const { world, base } = work.value;
  const isGuns = settled.value.feature.kind === 'bullets';
  return (
    <section class="shop-work" aria-label="The bench">
      <div class="shop-bench">
        {isGuns ? (
          <Guns />
        ) : (
          <>
            <Header />
            <Views />
          </>
        )}
      </div>
      <div>
        {warningsAbout(world, base).map((warning) => (
          <p key={warning} class="shop-warning">
            {warning}
          </p>
        ))}
      </div>
      {!isGuns && (
        <div class="shop-tools">
          <PointTools />
          <LineTools />
        </div>
      )}
    </section>
  );
}
