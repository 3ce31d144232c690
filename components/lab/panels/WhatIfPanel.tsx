import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pictureOf, pixelsOnlyIn } from '../../editor/contrast.ts';
import { formatCount } from '../../kit/format.ts';
import { PictureView } from '../../kit/views/PictureView.tsx';
import { flight } from '../../runtime/flights.ts';
import { beingEdited, isEditedOnlyIn } from '../session/edits.ts';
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
  const extent = isEditedOnlyIn(timeline, ['dashboard/']) ? 'screen' : 'canopy';
  const [before, after] = [was, now].map((game) => pictureOf(game, extent));
  return (
    <>
      <div class="lab-pair">
        <span class="tone-blue">The original</span>
        <span class="tone-orange">{isAsEdited(session.value) ? 'Edited' : 'The last code that ran'}</span>
        <PictureView
          label="The view in the original game"
          picture={before}
          highlights={[{ pixels: pixelsOnlyIn(before, after), tone: 'blue' }]}
        />
        <PictureView
          label="The view in the edited game"
          picture={after}
          highlights={[{ pixels: pixelsOnlyIn(after, before), tone: 'orange' }]}
        />
      </div>
      <p class="lab-aside">
        The same keys in both. Coloured pixels are in one picture alone. At the end of this frame,{' '}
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
  // A reader who comes with a change to compare, or with edits, finds that first.
  const [isAsked] = useState(whatIf !== undefined);
  const hasEditsToShow = Boolean(edits || beingEdited.value);
  const [cameWithEdits] = useState(hasEditsToShow);
  const theEdits = hasEditsToShow && (
    <section class="lab-edits">
      <h2>The edits</h2>
      <EditList edits={edits} />
      {isEdited(timeline) && <BesideTheOriginal />}
    </section>
  );
  const oneChange = (
    <section>
      <h2>Change one value, in one frame</h2>
      <OneChange />
    </section>
  );
  return (
    <>
      {cameWithEdits && theEdits}
      {isAsked && oneChange}
      <section>
        <h2>Change the rules, for the whole flight</h2>
        <Experiments />
        <RuleSliders />
      </section>
      {!cameWithEdits && theEdits}
      {!isAsked && oneChange}
    </>
  );
}
