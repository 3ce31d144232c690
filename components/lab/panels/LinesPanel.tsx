import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/index.ts';
import { allLines, lineEnds } from '../../../engine/world/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { formatFrame } from '../../kit/format.ts';
import { LineLists } from '../../kit/views/LineLists.tsx';
import { LineName } from '../../kit/views/LineName.tsx';
import { WhyPanel } from '../../kit/views/WhyPanel.tsx';
import { askAbout, useAskAbout } from '../session/asking.ts';
import { isEditedOnlyIn } from '../session/edits.ts';
import { lookInside } from '../session/inside.ts';
import { lineAbsence, nextComingOrGoing } from '../session/questions.ts';
import { goTo, goToCall, moment, select, session } from '../session/session.ts';
import { Awaited } from './Awaited.tsx';
import { Progress } from './Progress.tsx';
import { Seek } from './Seek.tsx';
import { selectedLines } from './View.tsx';

function pick(id: number): void {
  select({ kind: 'line', id });
}

/** The parts of the game that have no say in why a line is drawn. Elsewhere an edit may have changed the reasons. */
const APART_FROM_LINES = ['flight/', 'bullets/', 'dashboard/', 'sound.ts'];

function Why({ line, isDrawn }: { line: number; isDrawn: boolean }): JSX.Element {
  const { timeline, position } = session.value;
  const { frame } = position;
  const { answer = null, progress } = useAskAbout(lineAbsence, { line, frame });
  if (!isEditedOnlyIn(timeline, APART_FROM_LINES))
    return (
      <>
        <LineName world={timeline.world} line={line} />
        <p class="lab-withheld">
          It was {isDrawn ? 'drawn' : 'not drawn'} in {formatFrame(frame)}. The edits may change the reasons,
          so the lab gives none.
        </p>
      </>
    );
  return (
    <>
      <WhyPanel
        timeline={timeline}
        frame={frame}
        line={line}
        absence={answer}
        onFrame={(to) => goTo({ frame: to })}
        onCall={goToCall}
      />
      {progress > 0 && progress < 1 && <Progress label="Looking back" value={progress} />}
    </>
  );
}

function LineCard({ line, isDrawn }: { line: number; isDrawn: boolean }): JSX.Element {
  const { timeline, position } = session.value;
  const { frame } = position;
  return (
    <>
      <LinePicker world={timeline.world} lines={allLines(timeline.world)} value={line} onChange={pick} />
      <Why line={line} isDrawn={isDrawn} />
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
  const strokes = lookInside(timeline, () => strokesAt(timeline, position.frame));
  if (!strokes.answer) return <Awaited label="Looking inside the frame" of={strokes} />;
  const drawn = strokes.answer.map(({ line }) => line);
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
      {line !== undefined && <LineCard line={line} isDrawn={drawn.includes(line)} />}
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
