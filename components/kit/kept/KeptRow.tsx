import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PICTURE_SIZE } from '../../../engine/render/index.ts';
import { download } from '../../runtime/download.ts';
import type { Kept, Shelf } from '../../runtime/shelf.ts';
import { Button } from '../controls/Button.tsx';

export interface KeptActions {
  shelf: Shelf;
  /** What the shelf holds, such as "flight". */
  noun: string;
  /** The one that is open. */
  openId?: string;
  /** A few words to go beside the date, and a picture for one that has none. Undefined if it cannot be read. */
  describe: (kept: Kept) => { detail: string; picture?: string } | undefined;
  onOpen: (kept: Kept) => void;
  /** One that cannot be read is saved just as it is stored, without this. */
  onSave: (kept: Kept) => void;
}

const MAX_NAME_LENGTH = 80;

function formatDate(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

export function KeptRow({ kept, ...actions }: KeptActions & { kept: Kept }): JSX.Element {
  const { shelf, noun, openId, describe, onOpen, onSave } = actions;
  const [isDeleting, setDeleting] = useState(false);
  const { id, entry, text, isStored } = kept;
  const about = entry && describe(kept);
  const name = entry?.name || `Unnamed ${noun}`;
  const save = (): void => (about ? onSave(kept) : download(`${noun}-${id}.txt`, text, 'text/plain'));
  return (
    <fieldset class="kept-row" aria-label={name} aria-current={id === openId || undefined}>
      <svg viewBox={`0 0 ${PICTURE_SIZE} ${PICTURE_SIZE}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={entry?.picture ?? about?.picture} />
      </svg>
      <div>
        {about ? (
          <input
            key={name}
            aria-label="Name"
            defaultValue={name}
            maxLength={MAX_NAME_LENGTH}
            onChange={({ currentTarget }) => shelf.annotate(kept, { name: currentTarget.value.trim() })}
          />
        ) : (
          <b>Damaged, or made by a later version of this site</b>
        )}
        <p>{[entry && formatDate(entry.savedAt), about?.detail].filter(Boolean).join(' · ')}</p>
        {!isStored && <p class="kept-refused">Not kept. Save it before you leave.</p>}
      </div>
      {/* The last button stays put, so the keyboard keeps its place and a double click deletes nothing. */}
      <div class="kept-actions">
        {isDeleting && <Button onClick={() => shelf.remove(kept)}>Delete for good</Button>}
        {!isDeleting && about && <Button onClick={() => onOpen(kept)}>Open</Button>}
        {!isDeleting && (
          <Button primary={!isStored} onClick={save}>
            Save
          </Button>
        )}
        <Button onClick={() => setDeleting(!isDeleting)}>{isDeleting ? 'Cancel' : 'Delete'}</Button>
      </div>
    </fieldset>
  );
}
