import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { Controls, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { survey } from '../../kit/survey.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { paths } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import {
  AVENUE,
  DOWN_THE_AVENUE,
  missingTrees,
  placeOfTree,
  TREE_LINES,
} from './experiments/avenue-world.ts';

const FIELDS = { frame: integer(4, 199, 16), missing: flag(true) };

export const declaration = declareFigure({ id: 'avenue', fields: FIELDS, world: 'ours' });

export function Avenue({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame, missing } = figure.state;
  const game = flight(DOWN_THE_AVENUE, AVENUE).stateAt(frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game), loop: true });
  // Drawing the tree again tells us its pixels, for far less than tracing a frame with so many passes.
  const { strokes } = survey(
    game,
    TREE_LINES.filter((line) => game.linesToShow.includes(line)),
  );
  const place = placeOfTree(game);
  const isDrawn = strokes.length > 0;
  const status = `The tree is at place ${place}, ${isDrawn ? 'and is being drawn' : 'but is not in the picture'}.`;
  const others = missing && missingTrees(game, isDrawn ? place : undefined);
  return (
    <Figure of={figure} caption={children} summary={`Frame ${frame}. ${status}`}>
      <Canopy
        label="Flying low along a row of eight places, of which only one has a tree"
        screen={game}
        strokes={strokes}
        highlights={TREE_LINES.map((line) => ({ line, tone: 'orange', term: 'found' }))}
        shapes={[others && paths(others, { tone: 'purple', term: 'tried', weight: 'hair' })]}
      />
      <Status phoneLines={1}>{status}</Status>
      <Controls>
        <Scrubber {...playback} />
        <Toggle label="Sketch in the missing trees" {...figure.bind('missing')} />
      </Controls>
    </Figure>
  );
}
