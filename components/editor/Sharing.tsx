import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_SHARED_LENGTH, writeFlightFile } from '../../engine/files/index.ts';
import type { Scenario } from '../../engine/replay/index.ts';
import { type Edits, oversize } from '../../engine/replay/index.ts';
import { download } from '../runtime/download.ts';
import { editedFlightPath } from './lab-link.ts';

interface Props {
  edits: Edits;
  flight: Scenario;
  frame: number;
  /** A note, to go beside the links. */
  children: ComponentChildren;
}

/** The ways to take edits elsewhere, with the flight on show. */
export function Sharing({ edits, flight: { seed, steps }, frame, children }: Props): JSX.Element {
  const flight = { seed, steps };
  const link = useMemo(
    () => (oversize(edits) ? undefined : new URL(editedFlightPath(edits, flight, frame), location.href).href),
    [edits, steps, frame],
  );
  const [copy, setCopy] = useState<{ link: string; isDone: boolean }>();
  const outcome = copy?.link === link ? copy : undefined;

  async function copyLink(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopy({ link: text, isDone: true });
    } catch {
      setCopy({ link: text, isDone: false });
    }
  }
  const save = (): void =>
    download(
      'edited-flight.json',
      writeFlightFile({ flight, position: { frame }, edits }),
      'application/json',
    );

  return (
    <>
      <div class="edit-links">
        <span>
          {link && link.length > MAX_SHARED_LENGTH
            ? 'This is too long to send as a link. Send the file.'
            : children}
        </span>
        {link && link.length <= MAX_SHARED_LENGTH && (
          <button type="button" aria-live="polite" onClick={() => copyLink(link)}>
            {outcome?.isDone ? 'Copied' : 'Copy link'}
          </button>
        )}
        <button type="button" onClick={save}>
          Save file
        </button>
        {link && <a href={link}>Fly it in the lab</a>}
      </div>
      {outcome?.isDone === false && (
        <input
          readOnly
          aria-label="The link, to copy by hand"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
