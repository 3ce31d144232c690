import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/pixels.ts';
import { allLines, lineEnds } from '../../../engine/world/geometry.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { LineLists } from '../../kit/views/LineLists.tsx';
import { WhyPanel } from '../../kit/views/WhyPanel.tsx';
import { askAbout, useAskAbout } from '../session/asking.ts';
import { lineAbsence, nextComingOrGoing } from '../session/questions.ts';
import { goTo, goToCall, moment, select, session } from '../session/session.ts';
import { Progress } from './Progress.tsx';
import { Seek } from './Seek.tsx';
import { selectedLines } from './View.tsx';

function pick(id: number): void {
  select({ kind: 'line', id });
}

function LineCard({ line }: { line: number }): JSX.Element {
  const { timeline, position } = session.value;
  const { frame } = position;
  const { shown, isBusy, progress } = useAskAbout(lineAbsence, { line, frame });
  return (
    <>
      <LinePicker world={timeline.world} lines={allLines(timeline.world)} value={line} onChange={pick} />
      <WhyPanel
        timeline={timeline}
        frame={frame}
        line={line}
        absence={shown && !isBusy ? shown.answer : null}
        onFrame={(to) => goTo({ frame: to })}
        onCall={goToCall}
      />
      {isBusy && progress > 0 && <Progress label="Looking back" value={progress} />}
      <Seek
        noun="coming or going"
        search={(direction, options) =>
          askAbout(timeline, nextComingOrGoing, { line, from: frame, direction }, options)
        }
      />
      <div class="lab-row">
        {lineEnds(timeline.world, line).map((id, end) => (
          <Button key={end} onClick={() => select({ kind: 'point', id })}>
            Inspect point {id}
          </Button>
        ))}
      </div>
    </>
  );
}

export function LinesPanel(): JSX.Element {
  const { timeline, position, selection } = session.value;
  const drawn = strokesAt(timeline, position.frame).map(({ line }) => line);
  const lines = selectedLines(session.value);
  const isPixel = selection?.kind === 'pixel';
  const line = isPixel ? lines.at(0) : (lines[0] ?? 0);
  return (
    <>
      {isPixel && (
        <div class="lab-row">
          <p>
            Pixel ({selection.x}, {selection.y}) was lit by{' '}
            {lines.length ? `line ${lines.join(' and line ')}` : 'no line'}.
          </p>
          {line === undefined && <Button onClick={() => pick(drawn[0] ?? 0)}>Choose a line instead</Button>}
        </div>
      )}
      {line !== undefined && <LineCard line={line} />}
      <LineLists
        lists={moment.value.game}
        drawn={drawn}
        selected={line === undefined ? [] : [line]}
        onPick={pick}
        queueEnds={14}
      />
    </>
  );
}
