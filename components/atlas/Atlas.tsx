import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { watchDisc } from '../disc/dialog.tsx';
import { MadeNotice } from '../disc/MadeNotice.tsx';
import { watchMadeWorld } from '../disc/made-world.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { atlasPath } from '../kit/links/atlas.tsx';
import { followAddress, pushAddress } from '../runtime/address-bar.ts';
import { useCurrentWorld } from '../runtime/world.ts';
import { AtlasMap } from './AtlasMap.tsx';
import { EntryCard } from './EntryCard.tsx';
import { Finder } from './Finder.tsx';
import { readEntryFragment } from './finding.ts';
import { framing } from './framing.ts';
import { Gazetteer } from './Gazetteer.tsx';
import { useCamera } from './use-camera.ts';
import './atlas.css';

/** The last fragment that was meant for the atlas. A new object is made even when the same link is followed again. */
interface Visit {
  readonly hash: string;
  /** A pick on the map leaves the map and the page where they are. */
  readonly isFromMap?: boolean;
}

/** Scrolls only if the map, or the entry’s name or picture, is out of sight. */
function bringIntoView(stage: HTMLElement): void {
  const parts = stage.querySelectorAll('.atlas-surface, .atlas-card :is(h2, .scene)');
  const boxes = Array.from(parts, (part) => part.getBoundingClientRect());
  if (boxes.some(({ top, bottom }) => top < 0 || bottom > innerHeight)) stage.scrollIntoView();
}

/** The map, the entry that the address names, and an index. `children` stand in for an entry until one is picked. */
export function Atlas({ children }: { children?: ComponentChildren }): JSX.Element {
  const { world, name } = useCurrentWorld();
  const stage = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const controls = useCamera(surface);
  const [visit, setVisit] = useState<Visit>({ hash: '' });
  const { entries, problem } = useMemo(() => readEntryFragment(world, visit.hash), [world, visit]);
  const entry: Entry | undefined = entries[0];
  const gazetteer = useMemo(() => <Gazetteer world={world} />, [world]);

  useEffect(() => {
    function follow(): void {
      // An ordinary anchor, such as a heading's, is the browser's business.
      if (!document.getElementById(location.hash.slice(1))) setVisit({ hash: location.hash });
    }
    watchDisc();
    watchMadeWorld();
    follow();
    return followAddress(follow);
  }, []);

  useLayoutEffect(() => {
    if (visit.isFromMap || !stage.current) return;
    controls.show(framing(world, entry));
    if (!visit.hash) return;
    bringIntoView(stage.current);
    // The link that led here may have gone, or be far down the page.
    if (!document.activeElement?.closest('.atlas-card'))
      stage.current.querySelector('h2')?.focus({ preventScroll: true });
  }, [visit, world]);

  function pickOnMap(picked: Entry): void {
    if (picked.kind === entry?.kind && picked.id === entry.id) return;
    pushAddress(atlasPath(picked));
    setVisit({ hash: location.hash, isFromMap: true });
  }
  function showPlace(place: number): void {
    controls.show(framing(world, entry, place));
    if (stage.current) bringIntoView(stage.current);
  }

  return (
    <div class="atlas wide" data-pagefind-ignore>
      <MadeNotice />
      <div ref={stage} class="atlas-stage">
        <div class="atlas-side">
          <div role="status">{problem && <p class="atlas-notice">{problem}</p>}</div>
          <Finder world={world} />
          <AtlasMap world={world} entry={entry} surface={surface} controls={controls} onPick={pickOnMap} />
        </div>
        <section class="atlas-card" aria-label="The entry">
          {entry ? <EntryCard world={world} entry={entry} onShow={showPlace} /> : children}
          <p class="atlas-world">Scenery: {name}</p>
        </section>
      </div>
      {gazetteer}
    </div>
  );
}
