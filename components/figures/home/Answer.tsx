import { sum } from 'd3-array';
import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import type { LineStroke } from '../../../engine/questions/index.ts';
import { INSTRUMENTS } from '../../../engine/questions/index.ts';
import { pixelsOf } from '../../kit/blank-game.ts';
import { formatCount } from '../../kit/format.ts';
import { VariableLink } from '../../kit/links/reference.tsx';
import { LineName } from '../../kit/views/LineName.tsx';
import { sitePath } from '../../runtime/site-path.ts';
import { instrumentIn, lineIn } from './picks.ts';

interface Props {
  pick: string;
  world: World;
  strokes: readonly LineStroke[];
}

/** What the reader has picked, and where to learn more of it. */
export function Answer({ pick, world, strokes }: Props): JSX.Element {
  const [line, instrument] = [lineIn(pick), instrumentIn(pick)];
  const lineCount = world.numberOfLines[0];
  if (instrument) {
    const { title, variables } = INSTRUMENTS[instrument];
    return (
      <>
        <p>
          <strong>{title}</strong>
        </p>
        <p>
          The game draws it from{' '}
          {variables.map((name, index) => [index > 0 && ' and ', <VariableLink key={name} name={name} />])}.
        </p>
        <a href={sitePath('/articles/dashboard/')}>How the dials work</a>
      </>
    );
  }
  if (line === undefined || line >= lineCount) {
    return (
      <p>
        <strong>Click or tap any line, or any dial.</strong> This whole world is only {lineCount} straight
        lines, and each can tell you what it is.
      </p>
    );
  }
  const steps = sum(strokes, (drawn) => (drawn.line === line ? pixelsOf(drawn.stroke).length : 0));
  return (
    <>
      <LineName world={world} line={line} />
      <p>
        The game stores it in three bytes.{' '}
        {steps > 0
          ? `In this frame they become ${formatCount(steps, 'pixel')}.`
          : 'It is not drawn in this frame.'}
      </p>
      <a href={sitePath('/articles/lines/')}>How a line reaches the screen</a>
    </>
  );
}
