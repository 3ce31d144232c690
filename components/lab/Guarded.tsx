import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { isEdited, reasonFor } from './session/inside.ts';
import { session, tab } from './session/session.ts';

/** Edited code can leave the game in a state that no view was written for. Only that view is lost, and only there. */
export function Guarded({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, tryAgain] = useErrorBoundary((thrown) => {
    if (!isEdited(session.peek().timeline)) reportError(thrown);
  });
  const failed = useMemo(() => ({ session: session.peek(), tab: tab.peek() }), [error]);
  if (!error) return <>{children}</>;
  if (failed.session !== session.value || failed.tab !== tab.value) tryAgain();
  const isEditToBlame = isEdited(session.value.timeline);
  return <p class="lab-withheld">{isEditToBlame ? reasonFor(error) : 'This could not be shown.'}</p>;
}
