import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { printable } from '../../engine/files/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { handFlight } from '../runtime/handed-flight.ts';
import { sitePath } from '../runtime/site-path.ts';

/** Offers to take a flight's file to the lab, which alone can open it. */
export function FlightOffer({ file }: { file: File }): JSX.Element {
  const [isStuck, setStuck] = useState(false);
  async function open(): Promise<void> {
    if (await handFlight(file)) location.assign(sitePath('/lab/'));
    else setStuck(true);
  }
  return (
    <div class="disc-flight">
      <p>
        <strong>{printable(file.name)}</strong> is a flight, not a world.
      </p>
      {isStuck ? (
        <p role="alert">
          This browser will not carry it to another page. Go to <a href={sitePath('/lab/')}>the lab</a>, and
          drop it there.
        </p>
      ) : (
        <Button primary onClick={open}>
          Open it in the lab
        </Button>
      )}
    </div>
  );
}
