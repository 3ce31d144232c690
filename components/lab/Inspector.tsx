import type { JSX, TargetedKeyboardEvent } from 'preact';
import { Guarded } from './Guarded.tsx';
import { CodePanel } from './panels/CodePanel.tsx';
import { FlightsPanel } from './panels/FlightsPanel.tsx';
import { LinesPanel } from './panels/LinesPanel.tsx';
import { MapPanel } from './panels/MapPanel.tsx';
import { PointsPanel } from './panels/PointsPanel.tsx';
import { SharePanel } from './panels/SharePanel.tsx';
import { VariablesPanel } from './panels/VariablesPanel.tsx';
import { WhatIfPanel } from './panels/WhatIfPanel.tsx';
import { type Tab, tab } from './session/session.ts';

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

export function Inspector(): JSX.Element {
  const [, Panel] = PANELS[tab.value];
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
        <Guarded>
          <Panel />
        </Guarded>
      </div>
    </div>
  );
}
