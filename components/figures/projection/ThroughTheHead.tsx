import type { JSX } from 'preact';
import type { Stroke } from '../../../engine/game/index.ts';
import { bareScreenOf, pixelsOf } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCell, formatNumber } from '../../kit/format.ts';
import { between, ORIGIN, plus, times, type Vec, vec } from '../../kit/vec.ts';
import { Surround } from '../../kit/views/Surround.tsx';
import { dot, note, ring, type ShapeList, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { fateOf, projected, type Verdict } from './experiments/fate.ts';
import { GLASS, viewEdges } from './experiments/lens.ts';
import { Overhead } from './Overhead.tsx';

const FIELDS = {
  ax: integer(-400, 400, 24),
  az: integer(-700, 700, 660),
  bx: integer(-400, 400, 110),
  bz: integer(-700, 700, -520),
};
/** Exactly at eye level, the line and its ghost would lie along the horizon and hide each other. */
const HEIGHT = -30;
const ENDS = [
  { name: 'A', tone: 'blue', term: 'end-a' },
  { name: 'B', tone: 'orange', term: 'behind' },
] as const;
const JOINED = { tone: 'red', term: 'joined', dashed: true } as const;

const NOT_DRAWN: Record<Exclude<Verdict, 'drawn'>, string> = {
  behind: 'Both ends are behind, so the line is dropped.',
  outsideWedge: 'Both ends are far out on one side, so the line is dropped.',
  clippedAway: 'The line misses the view.',
};

function describe(ends: readonly Vec[], verdict: Verdict): string {
  const places = ends
    .map(projected)
    .map(
      ({ x, y, behind }, i) =>
        `${behind ? 'The ghost of ' : ''}${ENDS[i].name} is at (${formatCell(x)}, ${formatCell(y)}).`,
    );
  const ghost = ends.findIndex(({ z }) => z < 0);
  const drawn =
    ghost < 0
      ? 'The line joins them.'
      : `The line leaves ${ENDS[1 - ghost].name}, heading away from the ghost.`;
  return `${places.join(' ')} ${verdict === 'drawn' ? drawn : NOT_DRAWN[verdict]}`;
}

function middleOf(stroke: Stroke): Vec {
  const pixels = pixelsOf(stroke);
  return pixels[pixels.length >> 1];
}

/** The line of sight through a point and the eye, as far as the glass. */
function sightLine(end: Vec, { name, ...style }: (typeof ENDS)[number]): ShapeList {
  const onGlass = times(end, GLASS / (end.z || 1));
  const isGhost = end.z < 0;
  return [
    segment(isGhost ? end : ORIGIN, end.z > GLASS ? end : onGlass, {
      ...style,
      weight: 'fine',
      dashed: true,
    }),
    isGhost
      ? ring(onGlass, { ...style, label: 'ghost', side: end.x > 0 ? 'left' : 'right' })
      : dot(onGlass, style),
    note(vec(end.x + 40, 0, end.z), name, { ...style, side: 'right' }),
  ];
}

export const declaration = declareFigure({ id: 'through-the-head', fields: FIELDS, world: 'none' });

export function ThroughTheHead({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { ax, az, bx, bz } = figure.state;
  const ends = [vec(ax, HEIGHT, az), vec(bx, HEIGHT, bz)] as const;
  const pixels = ends.map(projected);
  const { verdict, strokes } = fateOf(...ends);
  const status = describe(ends, verdict);
  const hasOneGhost = pixels[0].behind !== pixels[1].behind;
  return (
    <Figure of={figure} caption={children} summary={status} wide>
      <Columns widths={[1, 2]}>
        <Panel title="From above">
          <Overhead
            label="A line beside the pilot, from above"
            limits={{ x: FIELDS.ax, z: FIELDS.az }}
            height={400}
            phoneHeight={290}
            grips={[
              { ...ENDS[0], at: ends[0], onMove: (ax, az) => figure.set({ ax, az }) },
              { ...ENDS[1], at: ends[1], onMove: (bx, bz) => figure.set({ bx, bz }) },
            ]}
            shapes={[
              segment(vec(-2000, 0, 0), vec(2000, 0, 0), {
                tone: 'grey',
                weight: 'hair',
                label: 'z = 0',
                labelAt: vec(-480, 0, 0),
              }),
              spitfire(ORIGIN, ORIGIN, 170),
              segment(...viewEdges(GLASS), {
                tone: 'green',
                term: 'glass',
                weight: 'bold',
                label: 'glass',
                labelAt: vec(110, 0, GLASS),
                side: 'right',
              }),
              segment(...ends, { weight: 'bold' }),
              ends.map((end, i) => sightLine(end, ENDS[i])),
            ]}
          />
        </Panel>
        <Panel title="On the screen, and beyond it">
          <Surround
            label="The projected ends, and the pixels that the game lights"
            screen={bareScreenOf(strokes)}
            margin={{ x: 20, y: 16 }}
            height={400}
            phoneHeight={190}
            shapes={[
              pixels.map((pixel, i) => {
                const { name, ...style } = ENDS[i];
                return pixel.behind
                  ? ring(pixel, { ...style, label: `ghost of ${name}` })
                  : dot(pixel, { ...style, label: name, weight: 'bold' });
              }),
              strokes.map((stroke) => note(plus(middleOf(stroke), vec(0, 4)), 'drawn')),
              hasOneGhost &&
                segment(pixels[0], pixels[1], {
                  ...JOINED,
                  label: 'not drawn',
                  labelAt: between(pixels[0], pixels[1]),
                  side: 'below',
                }),
            ]}
          />
        </Panel>
      </Columns>
      <Columns widths={[1, 2]}>
        <Slider
          label="B’s z"
          tone="orange"
          {...figure.bind('bz')}
          format={(feet) => `${formatNumber(feet)} ft`}
        />
        <Status lines={2} phoneLines={3}>
          {status}
        </Status>
      </Columns>
    </Figure>
  );
}
