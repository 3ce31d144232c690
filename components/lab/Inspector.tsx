import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { CodePanel } from './panels/CodePanel.tsx';
import { FlightsPanel } from './panels/FlightsPanel.tsx';
import { LinesPanel } from './panels/LinesPanel.tsx';
import { MapPanel } from './panels/MapPanel.tsx';
import { PointsPanel } from './panels/PointsPanel.tsx';
import { SharePanel } from './panels/SharePanel.tsx';
import { VariablesPanel } from './panels/VariablesPanel.tsx';
import { WhatIfPanel } from './panels/WhatIfPanel.tsx';
import { isEdited, reasonFor } from './session/inside.ts';
import { session, type Tab, tab } from './session/session.ts';

export const PANELS: Record<Tab, readonly [name: string, panel: () => JSX.Element]> = {
  map: ['Map', MapPanel],
  lines: ['Lines', LinesPanel],
  points: ['Points', PointsPanel],
  variables: ['Variables', VariablesPanel],
  code: ['Code', CodePanel],
  whatIf: ['What if', WhatIfPanel],
  flights: ['Flights', FlightsPanel],
  share: ['Share', SharePanel],
};
const TABS = Object.keys(PANELS) as Tab[];

function moveAlong(event: TargetedKeyboardEvent<HTMLElement>): void {
  const index = TABS.indexOf(tab.peek());
  const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  tab.value = TABS.at(to % TABS.length) as Tab;
  document.getElementById(`lab-tab-${tab.peek()}`)?.focus();
}

/** Edited code can leave the game in a state that no panel was written for. Only that panel is lost, and only there. */
function OpenPanel(): JSX.Element {
  const [, Panel] = PANELS[tab.value];
  const [error, tryAgain] = useErrorBoundary((thrown) => {
    if (!isEdited(session.peek().timeline)) reportError(thrown);
  });
  const failedAt = useMemo(() => [session.peek(), tab.peek()], [error]);
  if (error && (failedAt[0] !== session.value || failedAt[1] !== tab.value)) tryAgain();
  if (!error) return <Panel />;
  const isEditToBlame = isEdited(session.value.timeline);
  return (
    <p class="lab-withheld">{isEditToBlame ? reasonFor(error) : 'This panel has met a fault of ours.'}</p>
  );
}

export function Inspector(): JSX.Element {
  return (
    <div class="lab-inspector">
      <div role="tablist" aria-label="Inspector" onKeyDown={moveAlong}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`lab-tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === tab.value}
            tabIndex={name === tab.value ? 0 : -1}
            onClick={() => {
              tab.value = name;
            }}
          >
            {PANELS[name][0]}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`lab-tab-${tab.value}`}>
        <OpenPanel />
      </div>
    </div>
  );
}
