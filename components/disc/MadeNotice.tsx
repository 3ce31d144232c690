import type { JSX } from 'preact';
import { madeOf, writeWorkshopLink } from '../../engine/files/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { sitePath } from '../runtime/site-path.ts';
import { useCurrentWorld } from '../runtime/world.ts';
import { showMadeWorld } from './made-world.ts';
import './made-notice.css';

/** Says that a made world is on show, and offers the two ways out of it. */
export function MadeNotice(): JSX.Element | null {
  const made = madeOf(useCurrentWorld().world);
  if (!made) return null;
  return (
    <div class="made-notice">
      <span>A world from the workshop is on show.</span>
      <a class="button" href={sitePath('/workshop/') + writeWorkshopLink(made)}>
        Go on building
      </a>
      <Button onClick={() => showMadeWorld()}>Put it away</Button>
    </div>
  );
}
