import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { beingEdited } from '../session/edits.ts';
import { isEdited } from '../session/inside.ts';
import { isAsEdited, session } from '../session/session.ts';
import { differences } from '../session/what-if.ts';
import { Comparing } from './Comparing.tsx';
import { EditList } from './EditList.tsx';
import { Experiments } from './Experiments.tsx';
import { RuleSliders } from './RuleSliders.tsx';
import { WhatIfForm } from './WhatIfForm.tsx';

/** The frame on show, beside the same one flown with the same keys in the original game. */
function BesideTheOriginal(): JSX.Element {
  const { timeline, position } = session.value;
  const original = flight(timeline.scenario, timeline.world);
  const [was, now] = [original, timeline].map((each) => each.stateAt(position.frame));
  const count = differences(was, now).length;
  return (
    <>
      <div class="lab-pair">
        <span class="tone-blue">The original</span>
        <span class="tone-orange">{isAsEdited(session.value) ? 'Edited' : 'The last code that ran'}</span>
        <Canopy label="The view in the original game" screen={was} />
        <Canopy label="The view in the edited game" screen={now} />
      </div>
      <p class="lab-aside">
        The same keys in both. At the end of this frame,{' '}
        {count === 0 ? 'no value differs' : formatCount(count, 'value differs', 'values differ')}.
      </p>
    </>
  );
}

function OneChange(): JSX.Element {
  const { timeline, edits, whatIf } = session.value;
  if (edits || isEdited(timeline))
    return <p class="lab-withheld">One change can be compared only in the original game.</p>;
  return (
    <>
      <WhatIfForm />
      {whatIf && <Comparing whatIf={whatIf} />}
    </>
  );
}

export function WhatIfPanel(): JSX.Element {
  const { timeline, edits, whatIf } = session.value;
  // A reader who comes with a change to compare finds it first.
  const [isAsked] = useState(whatIf !== undefined);
  const oneChange = (
    <section>
      <h2>Change one value, in one frame</h2>
      <OneChange />
    </section>
  );
  return (
    <>
      {isAsked && oneChange}
      <section>
        <h2>Change the rules, for the whole flight</h2>
        <Experiments />
        <RuleSliders />
      </section>
      {(edits || beingEdited.value) && (
        <section class="lab-edits">
          <h2>The edits</h2>
          <EditList edits={edits} />
          {isEdited(timeline) && <BesideTheOriginal />}
        </section>
      )}
      {!isAsked && oneChange}
    </>
  );
}
