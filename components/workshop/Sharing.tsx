import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { baseChecksumOf, type MadeWorld, writeWorld } from '../../engine/files/index.ts';
import type { World } from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import { canopyPicture, picturePath } from '../../engine/render/index.ts';
import { bases, remake } from '../disc/made-world.ts';
import { Button } from '../kit/controls/Button.tsx';
import { KeptList } from '../kit/kept/KeptList.tsx';
import { facing, posed, survey } from '../kit/survey.ts';
import { download } from '../runtime/download.ts';
import type { Kept } from '../runtime/shelf.ts';
import { OUR_WORLD } from '../runtime/world.ts';
import { DiscDownload } from './DiscDownload.tsx';
import { sightOf, viewingDistance } from './session/flying.ts';
import { addressOf, changesIn, openWorld, startAfresh, titleOf, worldShelf } from './session/keeping.ts';
import { subjectIn } from './session/subject.ts';
import { work } from './session/work.ts';

const THUMBNAILS_KEPT = 64;

export function saveWorld(world: MadeWorld, name = titleOf(world)): void {
  download(`${name}.json`, writeWorld(world), 'application/json');
}

/** The last thing changed in a world, as the game draws it. It is worked out again when the reader's disc changes. */
const thumbnailOf = memo((_: World, made: string): string | undefined => {
  const world = remake(made);
  if (!world) return undefined;
  const sight = sightOf(world, subjectIn(world, world.names?.at(-1)?.key ?? '', 0));
  return picturePath(
    canopyPicture(survey(posed(world, facing(sight.middle, viewingDistance(sight), 35, -12))).game),
  );
}, THUMBNAILS_KEPT);

function describe(kept: Kept): { detail: string; picture?: string } | undefined {
  const made = changesIn(kept) ?? '';
  const base = baseChecksumOf(made);
  if (!base) return undefined;
  const picture = thumbnailOf(bases()[0], made);
  return { picture, detail: picture === undefined ? `needs the world ${base}` : '' };
}

/** Without its base there are no tables to save, so the entry is saved as it is. */
function save(kept: Kept): void {
  const world = remake(changesIn(kept) ?? '');
  if (world) saveWorld(world, kept.entry?.name || undefined);
  else download(`world-${kept.id}.txt`, kept.text, 'text/plain');
}

function Link(): JSX.Element {
  const { world, base } = work.value;
  const [outcome, setOutcome] = useState({ address: '', words: '' });
  const address = world.made ? addressOf(world) : '';
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome({ address, words: 'Copied.' });
    } catch {
      setOutcome({ address, words: 'The browser refused. Copy it from the box.' });
    }
  }
  return (
    <div>
      <h3>Send it to someone</h3>
      <p>
        A link holds only your changes.{' '}
        {base === OUR_WORLD.world ? 'It opens for anyone.' : 'It opens for anyone who has the same disc.'}
      </p>
      <div class="shop-row">
        <Button primary disabled={!address} onClick={copy}>
          Copy link
        </Button>
        <input
          readOnly
          aria-label="A link to this world"
          placeholder="Change something first"
          value={address}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </div>
      <p role="status">{outcome.address === address && outcome.words}</p>
      <div class="shop-row">
        <Button onClick={() => saveWorld(world)}>Save as JSON</Button>
        <span>
          for the command line’s <code>--world</code>
        </span>
      </div>
    </div>
  );
}

/** The ways out of the workshop, and the worlds that are kept in it. */
export function Sharing({ isAwake }: { isAwake: boolean }): JSX.Element {
  const { world, own } = work.value;
  return (
    <>
      <section id="share" class="shop-away" aria-label="Take it with you">
        <h2>Take it with you</h2>
        <Link />
        <DiscDownload />
      </section>
      <section class="shop-kept" aria-label="Your worlds">
        <div class="shop-row">
          <h2>Your worlds</h2>
          <Button disabled={!world.made} onClick={startAfresh}>
            Start afresh
          </Button>
        </div>
        {isAwake && (
          <KeptList
            shelf={worldShelf}
            noun="world"
            openId={own.kept?.id}
            describe={describe}
            onOpen={(kept) => {
              openWorld(() => changesIn(kept), kept);
              scrollTo({ top: 0 });
            }}
            onSave={save}
          />
        )}
      </section>
    </>
  );
}
