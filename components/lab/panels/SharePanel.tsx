import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { picturePng, pictureSvg } from '../../../engine/render/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { FileButton } from '../../kit/controls/FileButton.tsx';
import { download } from '../../runtime/download.ts';
import { addressOf } from '../session/address.ts';
import { downloadTable, openFiles, saveFlight } from '../session/files.ts';
import { sessionFile } from '../session/kept-flights.ts';
import { pictureOnShow, session } from '../session/session.ts';

const EXPORT_SCALE = 4;

function Link({ address }: { address: string }): JSX.Element {
  const [outcome, setOutcome] = useState({ address: '', words: '' });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome({ address, words: 'Copied.' });
    } catch {
      setOutcome({ address, words: 'The browser refused. Copy it from the box.' });
    }
  }
  return (
    <div class="lab-row">
      <label class="lab-field grow">
        A link to this flight, moment and selection
        <input readOnly value={address} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Button primary onClick={copy}>
        Copy link
      </Button>
      <span role="status">{outcome.address === address && outcome.words}</span>
    </div>
  );
}

export function SharePanel(): JSX.Element {
  const { log, position, edits } = session.value;
  const picture = pictureOnShow.value;
  const address = addressOf(session.value);
  const name = `aviator-frame-${position.frame}`;
  function exportLog(): void {
    const events = new Map<number, string>();
    for (const { frame, kind } of log.incidents)
      events.set(frame, `${events.get(frame) ?? ''} ${kind}`.trim());
    const rows = log.heights.map((height, frame) => [
      frame,
      height,
      log.speeds[frame],
      events.get(frame) ?? '',
    ]);
    downloadTable('flight', [['frame', 'height_ft', 'speed_mph', 'events'], ...rows]);
  }
  return (
    <>
      {address ? (
        <Link address={address} />
      ) : (
        <p class="lab-notice">This flight is too long for a link. Save it, and send the file.</p>
      )}
      {edits ? (
        <p>The link and the file both hold the edits, which only the lab will run.</p>
      ) : (
        <p>
          A flight’s file holds all that a link does, and <code>inside-aviator replay</code> flies it again to
          the bit.
        </p>
      )}
      <div class="lab-row">
        <Button primary={!address} onClick={() => saveFlight(sessionFile(session.peek()))}>
          Save the flight
        </Button>
        <FileButton onPick={openFiles}>Open a file</FileButton>
      </div>
      <p>Export the picture on show, or the timeline as a table.</p>
      <div class="lab-row">
        <Button onClick={() => download(`${name}.png`, picturePng(picture, EXPORT_SCALE), 'image/png')}>
          PNG
        </Button>
        <Button
          onClick={() =>
            download(
              `${name}.svg`,
              pictureSvg(picture, EXPORT_SCALE, 'The view and the dashboard in Aviator'),
              'image/svg+xml',
            )
          }
        >
          SVG
        </Button>
        <Button onClick={exportLog}>CSV</Button>
      </div>
    </>
  );
}
