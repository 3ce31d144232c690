import type { JSX } from 'preact';
import { WithOriginal } from '../../disc/machine/WithOriginal.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { oneOf } from '../../kit/figure/fields.ts';
import { Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { area, type Shape, type Style } from '../../kit/views/shapes.ts';
import { KEYWORDS, SCRAPS, sourceLinesIn } from './experiments/scraps.ts';
import './scraps.css';

export const declaration = declareFigure({
  id: 'scraps',
  fields: { scrap: oneOf(['first', 'second']) },
  world: 'none',
});

/** `100 TXA:AND#3`, in the pieces in which BASIC keeps it. */
const OUR_LINE = [
  ['13', 'new line'],
  ['0 100', 'its number'],
  ['11', 'its length'],
  ['84 88 65 58', 'TXA:'],
  ['128', KEYWORDS[128]],
  ['35 51', '#3'],
];

function stretch(start: number, end: number, style: Style): Shape {
  const corners = [vec(start, 34), vec(end, 34), vec(end, 62), vec(start, 62)];
  return area(corners, { labelAt: vec((start + end) / 2, 34), ...style });
}

export function Scraps({ children, fileSize }: FigureProps & { fileSize: number }): JSX.Element {
  const figure = useFigure(declaration);
  const chosen = SCRAPS[figure.state.scrap];
  const shapes = [
    stretch(0, fileSize, {
      tone: 'grey',
      label: `the game’s file: ${formatCount(fileSize, 'byte')}`,
      labelAt: vec(fileSize / 2, 62),
      side: 'below',
    }),
    Object.values(SCRAPS).map((scrap) => {
      const label = `${formatCount(scrap.end - scrap.start, 'byte')} of source`;
      return stretch(scrap.start, scrap.end, scrap === chosen ? { tone: 'orange', label } : { tone: 'ink' });
    }),
  ];
  return (
    <Figure of={figure} caption={children} summary={chosen.words}>
      <Drawing label="Where the two scraps lie in the file" height={96}>
        {(size) => (
          <Shapes
            size={size}
            shapes={shapes}
            project={({ x, y }) => vec(12 + (x * (size.width - 24)) / fileSize, y)}
          />
        )}
      </Drawing>
      <Choice
        label="Scrap"
        {...figure.bind('scrap')}
        options={[
          ['first', 'First'],
          ['second', 'Second'],
        ]}
      />
      <Status lines={2} phoneLines={3}>
        {chosen.words}
      </Status>
      <Panel title="How BASIC would keep a line of ours, 100 TXA:AND#3">
        <dl class="basic-line">
          {OUR_LINE.map(([bytes, meaning]) => (
            <div key={bytes}>
              <dt>{bytes}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Panel>
      <WithOriginal offer="to read Geoff Crammond’s own lines here.">
        {(_, { gameFile }) => (
          <pre class="scrap">{sourceLinesIn(gameFile.subarray(chosen.start, chosen.end + 1)).join('\n')}</pre>
        )}
      </WithOriginal>
    </Figure>
  );
}
