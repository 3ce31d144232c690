// A link to a figure's state is not an anchor that the browser knows, so the page has to scroll there itself.
// The figure then comes alive, and reads the rest of the link.

import { figureNamedIn } from '../../components/kit/figure/fragment.ts';
import { type Arrival, followAddress, isReturnVisit } from '../../components/runtime/address-bar.ts';

function goToFigure(arrival: Arrival): void {
  const id = figureNamedIn(location.hash);
  const figure = id ? document.getElementById(id) : null;
  // After Back or Forward, the browser restores the place where the reader really was.
  // In a frame, this would scroll the page that holds it.
  if (arrival !== 'history' && self === top) figure?.scrollIntoView();
  const notice = document.getElementById('lost-link');
  if (notice) notice.hidden = id === undefined || figure !== null;
}

goToFigure(isReturnVisit() ? 'history' : 'outside');
followAddress(goToFigure);
