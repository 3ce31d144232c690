import type { JSX } from 'preact';
import type { Panel } from '../../../engine/render/index.ts';
import { screenPicture, type WholeScreen } from '../../../engine/render/index.ts';
import { PictureView, type PictureViewProps } from './PictureView.tsx';

interface Props extends PictureViewProps {
  /** A game will do. */
  screen: WholeScreen;
  /** The picture behind the dials, if not our own. */
  panel?: Panel;
}

/** All that a player sees: canopy, text and dashboard. It brings the panel and font, so use a Canopy where that will do. */
export function Screen({ screen, panel, ...rest }: Props): JSX.Element {
  return <PictureView {...rest} picture={screenPicture(screen, panel)} />;
}
