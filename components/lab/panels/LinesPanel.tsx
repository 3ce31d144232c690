import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/pixels.ts';
import { allLines, lineEnds } from '../../../engine/world/geometry.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { LineLists } from '../../kit/views/LineLists.tsx';
import { WhyPanel } from '../../kit/views/WhyPanel.tsx';
import { lookBackAtLine, searchLine } from '../session/searches.ts';
import { goTo, goToCall, moment, select, session } from '../session/session.ts';
import { useWork } from '../session/work.ts';
import { Progress } from './Progress.tsx';
import { Seek } from './Seek.tsx';
import { selectedLines } from './View.tsx';

export function LinesPanel(): JSX.Element {
  const { timeline, position, selection } = session.value;
  const { frame } = position;
  const drawn = strokesAt(timeline, frame).map(({ line }) => line);
  const lines = selectedLines(session.value);
  const line = lines[0] ?? 0;
  const lookBack = useWork(() => lookBackAtLine(timeline, line, frame), [timeline, line, frame]);
  const pick = (id: number): void => select({ kind: 'line', id });
  return (
    <>
      <LinePicker lines={allLines(timeline.world)} value={line} onChange={pick} />
      {selection?.kind === 'pixel' && (
        <p>
          Pixel ({selection.x}, {selection.y}) was lit by{' '}
          {lines.length ? `line ${lines.join(' and line ')}` : 'no line'}.
        </p>
      )}
      {lookBack.done ? (
        <WhyPanel
          timeline={timeline}
          frame={frame}
          line={line}
          onFrame={(to) => goTo({ frame: to })}
          onCall={goToCall}
        />
      ) : (
        <Progress label="Looking back" value={lookBack.value} />
      )}
      <Seek noun="coming or going" search={(direction) => searchLine(timeline, line, frame, direction)} />
      <div class="lab-row">
        {lineEnds(timeline.world, line).map((id, end) => (
          <Button key={end} onClick={() => select({ kind: 'point', id })}>
            Inspect point {id}
          </Button>
        ))}
      </div>
      <LineLists lists={moment.value.game} drawn={drawn} selected={[line]} onPick={pick} queueEnds={14} />
    </>
  );
}
