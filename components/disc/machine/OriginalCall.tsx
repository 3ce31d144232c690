import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { World } from '../../../engine/game/index.ts';
import type { GameCopy } from '../../../engine/machine/index.ts';
import {
  addressAt,
  addressesWritten,
  instructionAt,
  type ListingLine,
  labelsAt,
  listRoutine,
  momentAt,
  nameAddress,
  PIECES,
  placeGameFile,
  type Run,
} from '../../../engine/machine/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { formatPosition, type Position } from '../../../engine/replay/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { formatCount, formatHex } from '../../kit/format.ts';
import { Stepping } from '../../kit/machine/Stepping.tsx';
import type { Watched } from '../../kit/machine/tables.tsx';
import { ask } from '../../runtime/worker.ts';
import { type FoundCall, ORIGINAL_CALL } from './machine-questions.ts';

interface Props {
  copy: GameCopy;
  world: World;
  scenario: Scenario;
  /** The call, in our engine's flight. */
  position: Position;
}

const BYTES_SHOWN = 5;
/** How many instructions each way are searched for them. */
const REACH = 500;
const STACK = { start: 0x1c0, end: 0x200 };

/** The bytes most lately written or, at the start, those that are about to be. */
function bytesAround(run: Run, at: number): Watched[] {
  const past = addressesWritten(run, Math.max(0, at - REACH), at).reverse();
  const coming = addressesWritten(run, at, Math.min(run.length, at + REACH));
  return [...new Set([...past, ...coming])]
    .filter((address) => address < STACK.start || address >= STACK.end)
    .slice(0, BYTES_SHOWN)
    .sort((a, b) => a - b)
    .map((address) => ({ name: nameAddress(address)?.text ?? formatHex(address), address }));
}

function Steps({ run, gameFile }: { run: Run; gameFile: Uint8Array }): JSX.Element {
  const [at, setAt] = useState(0);
  const address = addressAt(run, Math.min(at, run.length - 1));
  const routine = labelsAt(PIECES, address)[0]?.name;
  const lines = useMemo((): ListingLine[] => {
    if (routine) return listRoutine(placeGameFile(gameFile), routine);
    const label = nameAddress(address)?.text;
    return [
      {
        ...instructionAt(run.memory, address),
        label,
        comment: label && 'Our stand-in for the operating system',
      },
    ];
  }, [routine ?? address]);
  const label = `The original’s instructions, in ${routine ?? 'the operating system'}`;
  return (
    <Stepping
      {...{ label, run, at, lines }}
      onChange={setAt}
      watch={bytesAround(run, at)}
      rows={15}
      hasCalls
    />
  );
}

function summaryOf({ run, isCertain, stopped }: FoundCall): string {
  if (!run)
    return (
      stopped ??
      'In this frame the original does this work without passing through the routine’s first instruction. Try another call.'
    );
  const cost = `${formatCount(momentAt(run, run.length).cycles, 'cycle')} for ${formatCount(run.length, 'instruction')}`;
  return isCertain
    ? `In the original, this call takes ${cost}. Time in the operating system, and any pause, is left out.`
    : `The original does not enter this routine as often here as our engine does. Its nearest call takes ${cost}.`;
}

/** The reader's own copy flies to a call that our engine has made, and is stepped through it. */
export function OriginalCall({ copy, world, scenario: { seed, steps }, position }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [progress, setProgress] = useState(0);
  const [found, setFound] = useState<FoundCall & { key: string }>();
  const key = JSON.stringify([seed, steps, formatPosition(position)]);
  useEffect(() => {
    if (!isOpen) return;
    const asking = new AbortController();
    const { signal } = asking;
    setProgress(0);
    const input = { copy, scenario: { seed, steps }, position };
    ask(ORIGINAL_CALL, { world, input }, { signal, onProgress: setProgress }).then(
      (reply) => reply && !signal.aborted && setFound({ ...reply.answer, key }),
    );
    return () => asking.abort();
  }, [isOpen, copy, world, key]);

  const isBusy = isOpen && found?.key !== key;
  return (
    <div class="original-call" aria-busy={isBusy}>
      <Button onClick={() => setOpen(!isOpen)}>
        {isOpen ? 'Put the original away' : 'Step the original through this call'}
      </Button>
      <p role="status">
        {isBusy && (
          <label>
            The original is flying to this call. <progress value={progress} />
          </label>
        )}
        {isOpen && !isBusy && found && summaryOf(found)}
      </p>
      {isOpen && found?.run && <Steps key={found.key} run={found.run} gameFile={copy.gameFile} />}
    </div>
  );
}
