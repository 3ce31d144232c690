import type { JSX } from 'preact';
import { canopyPicture, type Screen } from '../../../engine/render/index.ts';
import { PictureView, type PictureViewProps } from './PictureView.tsx';

export type { Highlight } from './PictureView.tsx';

interface Props extends PictureViewProps {
  /** A game, or any pair of planes with a palette. A palette of your own shows a hidden plane. */
  screen: Screen;
}

/** The view from the cockpit, pixel for pixel, in its frame. */
export function Canopy({ screen, ...rest }: Props): JSX.Element {
  return <PictureView {...rest} picture={canopyPicture(screen)} />;
}
