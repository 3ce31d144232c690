// A link to a figure's state is not an anchor that the browser knows, so the page has to scroll there itself.
// The figure then comes alive, and reads the rest of the link.

import { figureNamedIn } from '../../components/kit/figure/fragment.ts';

function goToFigure(): void {
  const id = figureNamedIn(location.hash);
  const figure = id ? document.getElementById(id) : null;
  figure?.scrollIntoView();
  const notice = document.getElementById('lost-link');
  if (notice) notice.hidden = id === undefined || figure !== null;
}

// On coming back to the page, the browser restores the place where the reader really was.
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (arrival?.type !== 'back_forward') goToFigure();
addEventListener('hashchange', goToFigure);
