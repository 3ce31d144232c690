import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { WhatIf } from '../../../engine/files/index.ts';
import { readCell, Timeline } from '../../../engine/replay/index.ts';
import { cellName, formatValue } from '../../inspector/cell-words.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { formatCount } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { CellTable } from '../../kit/views/CellTable.tsx';
import { familyOf } from '../../runtime/shelf.ts';
import { useAskAbout } from '../session/asking.ts';
import { openFlight } from '../session/opening.ts';
import { comparison } from '../session/questions.ts';
import { goTo, linkOf, session, update } from '../session/session.ts';
import { type Comparison, differences } from '../session/what-if.ts';
import { FlightChart } from './FlightChart.tsx';
import { Overwrites } from './Overwrites.tsx';
import { Progress } from './Progress.tsx';

const ROWS = 6;

function describe({ frame, set = {}, passes }: WhatIf): string {
  const changes = Object.entries(set).map(
    ([name, value]) => `${name} to ${JSON.stringify(value).slice(0, 40)}`,
  );
  return `Frame ${frame} changes ${[...changes, ...(passes ? [`passes to ${passes} from then on`] : [])].join(', ')}.`;
}

/** The flight beside what it would have been with one change. */
export function Comparing({ whatIf }: { whatIf: WhatIf }): JSX.Element {
  const { answer, progress } = useAskAbout(comparison, whatIf);
  if (!answer) return <Progress label="Flying it again" value={progress} />;
  return <Compared whatIf={whatIf} outcome={answer} />;
}

function Compared({ whatIf, outcome }: { whatIf: WhatIf; outcome: Comparison }): JSX.Element {
  const { timeline, log, position } = session.value;
  const { firstDifference, firstVisible } = outcome;
  const changed = useMemo(() => {
    const flight = new Timeline(timeline.world, outcome.scenario);
    flight.adoptKeyframes(outcome.keyframes);
    return flight;
  }, [outcome]);
  const [was, now] = [timeline, changed].map((flight) => flight.stateAt(position.frame));
  const cells = differences(was, now);
  function adopt(): void {
    const { kept } = session.peek().own ?? {};
    openFlight(() => ({ ...linkOf(session.peek()), flight: changed.scenario, whatIf: undefined }), {
      own: { label: { name: `Changed in frame ${whatIf.frame}`, parent: kept && familyOf(kept) } },
    });
  }
  return (
    <>
      <p role="status">
        {describe(whatIf)}{' '}
        {firstDifference === undefined
          ? 'Every frame ends just as it did.'
          : `The first difference is in frame ${firstDifference}. The pictures ${firstVisible === undefined ? 'never differ' : `first differ in frame ${firstVisible}`}.`}
      </p>
      <Overwrites original={timeline} changed={changed} frame={whatIf.frame} />
      <div class="lab-pair">
        <span class="tone-blue">As flown</span>
        <span class="tone-orange">What if</span>
        <Canopy label="The view as it was flown" screen={was} />
        <Canopy label="The view with the change" screen={now} />
      </div>
      <div class="lab-row">
        {firstDifference !== undefined && (
          <Button onClick={() => goTo({ frame: firstDifference })}>Go to the first difference</Button>
        )}
        <Button onClick={adopt}>Keep the change</Button>
        <Button onClick={() => update({ whatIf: undefined })}>Drop it</Button>
      </div>
      <FlightChart
        label="Height in feet"
        frame={position.frame}
        curves={[
          { values: log.heights, tone: 'blue', label: 'as flown' },
          {
            values: log.heights.slice(0, whatIf.frame).concat(outcome.heights),
            tone: 'orange',
            label: 'what if',
          },
        ]}
        mark={
          firstDifference === undefined ? undefined : { frame: firstDifference, label: 'first difference' }
        }
      />
      {cells.length > 0 && (
        <CellTable
          label="The first of the values that differ in this frame"
          columns={[formatCount(cells.length, 'difference'), 'As flown', 'What if']}
          rows={cells.slice(0, ROWS).map((cell) => ({
            name: cellName(cell),
            cells: [was, now].map((game) => formatValue(readCell(game, cell))),
          }))}
        />
      )}
    </>
  );
}
