import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError, worldOfFlight } from '../../../engine/files/index.ts';
import type { World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import { countFrames, type Scenario, Timeline } from '../../../engine/replay/index.ts';
import { Proof } from '../../disc/machine/Proof.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { formatCount } from '../../kit/format.ts';
import { KeptList } from '../../kit/kept/KeptList.tsx';
import type { Kept } from '../../runtime/shelf.ts';
import { useCurrentWorld } from '../../runtime/world.ts';
import { openFiles, saveFlight } from '../session/files.ts';
import { focusCockpit } from '../session/flying.ts';
import { isEdited } from '../session/inside.ts';
import { fileOf, flightShelf, readKept, thumbnailOf } from '../session/kept-flights.ts';
import { isToHand, openKept, worldsToHand } from '../session/opening.ts';
import { session } from '../session/session.ts';

/** A flight that was stored without a picture is flown no further than this to get one. */
const LATEST_THUMBNAIL = 200;

const drawThumbnail = memo((_: World, kept: Kept): string | undefined => {
  try {
    const { flight, world, made, edits } = readKept(kept, worldsToHand());
    if (edits) return undefined;
    const timeline = new Timeline(worldOfFlight(worldsToHand(), world, made), flight as Scenario);
    return thumbnailOf(timeline, Math.min(timeline.length - 1, LATEST_THUMBNAIL));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
});

/** The reader's own copy of the game flies the open flight beside our engine. */
function Check(): JSX.Element {
  const { timeline, edits } = session.value;
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Check this flight against the original</summary>
      {edits || isEdited(timeline) ? (
        <p class="lab-withheld">Edited code cannot be expected to match the original.</p>
      ) : (
        isOpen && <Proof world={timeline.world} scenario={timeline.scenario} />
      )}
    </details>
  );
}

export function FlightsPanel(): JSX.Element {
  const { world } = useCurrentWorld();
  function describe(kept: Kept): { detail: string; picture?: string } | undefined {
    const file = fileOf(kept);
    if (!file) return undefined;
    const details = [
      formatCount(countFrames(file.flight), 'frame'),
      file.edits && `edits ${Object.keys(file.edits).join(', ')}`,
      file.whatIf && 'with a what-if',
      file.made && 'in a world from the workshop',
      !isToHand(file.flight.world, file.made) && `needs the world ${file.flight.world}`,
    ];
    return {
      detail: details.filter(Boolean).join(' · '),
      picture: kept.entry?.picture ?? drawThumbnail(world, kept),
    };
  }
  function save(kept: Kept): void {
    const file = fileOf(kept);
    if (file) saveFlight(file, kept.entry?.name);
  }
  return (
    <>
      <KeptList
        shelf={flightShelf}
        noun="flight"
        offshoots={['retry', 'retries']}
        openId={session.value.own?.kept?.id}
        describe={describe}
        onOpen={(kept) => openKept(kept, focusCockpit)}
        onSave={save}
      />
      <div class="lab-row">
        <FileButton onPick={openFiles}>Open a file</FileButton>
      </div>
      <Check />
    </>
  );
}
