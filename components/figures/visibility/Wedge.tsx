import type { JSX } from 'preact';
import { Line, readPoint, STRAIGHT_AHEAD, VIEW } from '../../../engine/game/index.ts';
import { stageOf } from '../../../engine/questions/index.ts';
import { PIXEL_WIDTH } from '../../../engine/render/index.ts';
import { allLines, lineEnds } from '../../../engine/world/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Controls } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees } from '../../kit/format.ts';
import { flightFrom, posed, survey } from '../../kit/survey.ts';
import { toAngle, type Vec, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { area, path, paths } from '../../kit/views/shapes.ts';

const FIELDS = { heading: integer(-60, 90, 8), pitch: integer(-40, 20, -14) };
const PLANE = vec(19500, 2200, 28500);

/** The wedge's faces project this many pixels from straight ahead, both across and up. */
const WEDGE = 256;
const SHOWN = 330;

const OUTCOMES = [
  { stage: 'wedge', name: 'Culled', tone: 'green', weight: 'bold', term: 'gate-5' },
  { stage: 'listed', name: 'Kept, but unseen', tone: 'grey', weight: 'fine', term: 'unseen' },
  { stage: 'drawn', name: 'Drawn', tone: 'blue', weight: 'bold', term: 'gate-7' },
] as const;

function rectangle(left: number, bottom: number, right: number, top: number): Vec[] {
  return [vec(left, top), vec(right, top), vec(right, bottom), vec(left, bottom), vec(left, top)];
}

const { x: AHEAD_X, y: AHEAD_Y } = STRAIGHT_AHEAD;
const FRAMES = [
  area(rectangle(VIEW.left, VIEW.bottom, VIEW.right, VIEW.top), {
    weight: 'fine',
    term: 'window',
    label: 'the window',
    labelAt: vec(AHEAD_X, VIEW.top),
    side: 'above',
  }),
  path(rectangle(AHEAD_X - WEDGE, AHEAD_Y - WEDGE, AHEAD_X + WEDGE, AHEAD_Y + WEDGE), {
    tone: 'green',
    term: 'gate-5',
    dashed: true,
    weight: 'fine',
    label: 'the frustum',
    labelAt: vec(AHEAD_X, AHEAD_Y + WEDGE),
    side: 'above',
  }),
];

export const declaration = declareFigure({ id: 'wedge', fields: FIELDS, world: 'current' });

export function Wedge({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world } = figure;
  const pose = { at: PLANE, rotation: vec(toAngle(figure.state.pitch), toAngle(figure.state.heading), 0) };
  const { game, verdicts } = survey(posed(world, pose));
  const groups = OUTCOMES.map((outcome) => {
    const lines = allLines(world).filter(
      (line) => line !== Line.horizon && stageOf(verdicts[line]) === outcome.stage,
    );
    const ends = lines.map((line) => lineEnds(world, line).map((end) => readPoint(game, end)));
    // An end behind the pilot is projected to the wrong side, so joining it up would mislead.
    return { ...outcome, value: lines.length, runs: ends.filter((run) => run.every(({ z }) => z > 0)) };
  });
  return (
    <Figure
      of={figure}
      caption={children}
      summary={groups.map(({ name, value }) => `${name}: ${value}.`).join(' ')}
      lab={flightFrom(pose)}
    >
      <Drawing label="Every projected line, with the window inside the much larger frustum" aspect={1.8}>
        {(size) => {
          const scale = size.width / (2 * SHOWN * PIXEL_WIDTH);
          const project = ({ x, y }: Vec): Vec =>
            vec(
              size.width / 2 + (x - AHEAD_X) * PIXEL_WIDTH * scale,
              size.height / 2 - (y - AHEAD_Y) * scale,
            );
          const lines = groups.map(({ runs, tone, weight, term }) => paths(runs, { tone, weight, term }));
          return <Shapes size={size} project={project} shapes={[FRAMES, lines]} />;
        }}
      </Drawing>
      <Readout readings={groups} />
      <Controls>
        <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
        <Slider label="Pitch" {...figure.bind('pitch')} format={formatDegrees} />
      </Controls>
    </Figure>
  );
}
