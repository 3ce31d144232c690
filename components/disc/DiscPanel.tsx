import type { JSX } from 'preact';
import { Button } from '../kit/controls/Button.tsx';
import { FileButton } from '../kit/controls/FileButton.tsx';
import { formatCount } from '../kit/format.ts';
import { sitePath } from '../runtime/site-path.ts';
import { type Disc, disc, removeDisc } from './disc.ts';
import { FlightOffer } from './FlightOffer.tsx';
import { useGameFile } from './machine/use-game-file.ts';

interface Props {
  /** Why the last file was refused. */
  problem?: string;
  /** A flight that was brought in place of a world, or with one. */
  flight?: File;
  onFiles: (...files: File[]) => void;
  onClose: () => void;
}

/** What can be done with the program that came with a world, or why nothing can. */
function Program({ onLeave }: { onLeave: () => void }): JSX.Element | null {
  const { copy, reason } = useGameFile();
  if (!copy) return reason ? <p>{reason}</p> : null;
  return (
    <p>
      Its program can be run. Each <a href={sitePath('/routines/')}>routine’s page</a> now shows the original
      instructions, and you can{' '}
      <a href={sitePath('/about/#proof')} onClick={onLeave}>
        fly it beside our engine
      </a>
      .
    </p>
  );
}

function Provenance({
  of: { source, isKnownRelease, checksum, warnings, isKept, filesId },
  onLeave,
}: {
  of: Disc;
  onLeave: () => void;
}): JSX.Element {
  return (
    <>
      <p>
        The figures, the atlas and the lab now show the world from <strong>{source}</strong>.
      </p>
      <p>
        {isKnownRelease ? 'It is the known release of Aviator.' : 'It is not the known release of Aviator.'}{' '}
        Its checksum is <code>{checksum}</code>.{' '}
        {isKept
          ? 'It stays in this browser until you remove it.'
          : 'This browser will not store it, so it lasts only until you leave this page.'}
      </p>
      {filesId === undefined ? (
        <p>
          Only the world was kept. If it came from a disc, load that again to add its dashboard and its
          program.
        </p>
      ) : (
        <Program onLeave={onLeave} />
      )}
      {warnings.length > 0 && (
        <details>
          <summary>It is safe to fly, with {formatCount(warnings.length, 'warning')}</summary>
          <ul>
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

/** Says which world is on show, and lets the reader bring their own or take it away. */
export function DiscPanel({ problem, flight, onFiles, onClose }: Props): JSX.Element {
  const loaded = disc.value;
  return (
    <>
      <h2>{loaded ? 'Your world' : 'Our Acornsville'}</h2>
      {problem && <p role="alert">{problem}</p>}
      {flight && <FlightOffer key={flight} file={flight} />}
      <div role="status">
        {loaded ? (
          <Provenance of={loaded} onLeave={onClose} />
        ) : (
          <>
            <p>
              The original’s scenery is in copyright, so this site shows a world of our own, in the same
              tables.
            </p>
            <p>
              If you own the game, drop it on any page to see the real one: an .ssd or .dsd disc image, the
              game’s file, a world as JSON, or a zip or gzip of any of these. Nothing is uploaded.
            </p>
          </>
        )}
      </div>
      <div class="disc-actions">
        <FileButton multiple primary={!loaded && !flight} onPick={onFiles}>
          Choose a file
        </FileButton>
        <Button onClick={removeDisc} disabled={!loaded}>
          Remove
        </Button>
        <Button primary={Boolean(loaded) && !flight} onClick={onClose}>
          Close
        </Button>
      </div>
    </>
  );
}
