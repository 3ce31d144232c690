import type { JSX } from 'preact';
import type { Game } from '../../engine/game/index.ts';
import { screenPicture } from '../../engine/render/index.ts';
import { Canopy } from '../kit/views/Canopy.tsx';
import { PictureView } from '../kit/views/PictureView.tsx';

interface Props {
  game: Game;
  label: string;
  withDashboard: boolean;
}

/** The canopy or, on a page about the dashboard, the whole screen. */
export function Cockpit({ game, label, withDashboard }: Props): JSX.Element {
  return withDashboard ? (
    <PictureView picture={screenPicture(game)} label={label} />
  ) : (
    <Canopy screen={game} label={label} />
  );
}
