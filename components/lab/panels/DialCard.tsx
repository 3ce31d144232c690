import type { JSX } from 'preact';
import { INSTRUMENTS, type Instrument, type InstrumentName } from '../../../engine/questions/index.ts';
import { readCell } from '../../../engine/replay/index.ts';
import { cellName, formatValue } from '../../inspector/cell-words.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { formatCount, formatFrame } from '../../kit/format.ts';
import { useAskAbout } from '../session/asking.ts';
import { isEditedOnlyIn } from '../session/edits.ts';
import { dialReading } from '../session/questions.ts';
import { goTo, moment, select, session } from '../session/session.ts';
import { Awaited } from './Awaited.tsx';
import { firstCellOf } from './CellPicker.tsx';

/** The parts of the game that neither draw an instrument nor decide what it shows. */
const APART_FROM_DIALS = ['flight/', 'bullets/', 'visibility/', 'drawing/', 'geometry/', 'sound.ts'];

function Age({ name }: { name: InstrumentName }): JSX.Element {
  const { frame } = session.value.position;
  const asking = useAskAbout(dialReading, { name, frame });
  if (!asking.answer) return <Awaited label="Looking back" of={asking} />;
  const { readIn, age = 0, isImmediate } = asking.answer;
  if (isImmediate) return <p>It is redrawn at every change, so its reading is never old.</p>;
  if (readIn === undefined) return <p>The game has not drawn it yet.</p>;
  if (age === 0)
    return <p>Its reading was taken in this frame. The game redraws its instruments by turns.</p>;
  return (
    <div class="lab-row">
      <p>
        Its reading is <b>{formatCount(age, 'frame')} old</b>. The game redraws its instruments by turns, and
        took this reading in {formatFrame(readIn)}.
      </p>
      <Button onClick={() => goTo({ frame: readIn })}>Go to that frame</Button>
    </div>
  );
}

/** What an instrument shows, and how far behind it is. */
export function DialCard({ name }: { name: InstrumentName }): JSX.Element {
  const { title, variables }: Instrument = INSTRUMENTS[name];
  if (!isEditedOnlyIn(session.value.timeline, APART_FROM_DIALS))
    return (
      <p class="lab-withheld">The edits may change what this instrument shows, so the lab does not say.</p>
    );
  return (
    <>
      <div class="lab-chips">
        <p>
          <b>{title}</b> shows
        </p>
        {variables.map(firstCellOf).map((cell) => (
          <button key={cell.field} type="button" onClick={() => select({ kind: 'cell', ...cell })}>
            {cell.index === undefined
              ? `${cellName(cell)}, now ${formatValue(readCell(moment.value.game, cell))}`
              : cell.field}
          </button>
        ))}
      </div>
      <Age name={name} />
    </>
  );
}
