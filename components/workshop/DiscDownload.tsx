import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError, type WrittenDisc, writeDisc } from '../../engine/files/index.ts';
import type { World } from '../../engine/game/index.ts';
import { worldChecksum } from '../../engine/world/index.ts';
import { offerDisc } from '../disc/dialog.tsx';
import { Button } from '../kit/controls/Button.tsx';
import { FileButton } from '../kit/controls/FileButton.tsx';
import { discFiles } from '../runtime/disc-files.ts';
import { download } from '../runtime/download.ts';
import { type DiscWorld, discWorld } from '../runtime/world.ts';
import { work } from './session/work.ts';

const STARTING: Readonly<Record<WrittenDisc['holder'], string>> = {
  front: 'Put it in drive 0, hold Shift, and tap Break, which is usually F12.',
  back: 'The game is on its second side, so put it in drive 0, and type *DRIVE 2 and then *EXEC !BOOT.',
  file: 'It is the game’s file alone, so it will not boot until you copy it over $.AVIA? on a disc.',
};

/** Downloads a copy of the reader's disc with a world in it, and says how to start it. */
async function downloadDisc(world: World): Promise<string> {
  const { image } = await discFiles();
  if (!image)
    return 'Only the world of your file is here, with no game to write into. Choose a disc image of the game.';
  try {
    const { name, bytes, holder } = writeDisc(image.bytes, world, image.name);
    const copy = name.replace(/(\.\w+)?$/, '-workshop$1');
    download(copy, Uint8Array.from(bytes), 'application/octet-stream');
    return `${copy} has your world in it, and was read back to make sure. ${STARTING[holder]}`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}

export function DiscDownload(): JSX.Element {
  const { world, base } = work.value;
  const [outcome, setOutcome] = useState<{ world?: World; text?: string }>({});
  // The first render must match the build's, which had no disc.
  const [disc, setDisc] = useState<DiscWorld>();
  useLayoutEffect(() => discWorld.subscribe(setDisc), []);
  return (
    <div>
      <h3>Put it on a disc</h3>
      <p>
        {disc
          ? 'You get a copy of your disc in which only the world’s tables differ.'
          : 'If you own the game, choose its disc image, and you get a copy with this world in it. Nothing is uploaded.'}
        {disc &&
          worldChecksum(disc.world) !== worldChecksum(base) &&
          ' This world was not built on that disc’s, so all its scenery will be replaced. To keep that, start afresh.'}
      </p>
      <div class="shop-row">
        {disc && (
          <Button primary onClick={async () => setOutcome({ world, text: await downloadDisc(world) })}>
            Download the disc
          </Button>
        )}
        <FileButton multiple onPick={offerDisc}>
          {disc ? 'Choose another' : 'Choose your disc'}
        </FileButton>
      </div>
      <p role="status">{outcome.world === world && outcome.text}</p>
      {disc && (
        <p class="shop-note">
          It boots as your disc does, in an emulated BBC Micro Model B such as{' '}
          <a href="https://bbc.xania.org/">jsbeeb</a>, b2 or BeebEm.
        </p>
      )}
    </div>
  );
}
