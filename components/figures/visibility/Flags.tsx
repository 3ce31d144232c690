import type { JSX } from 'preact';
import { ObjectId } from '../../../engine/game/index.ts';
import {
  ACORNSVILLE,
  lineEnds,
  linesOfObject,
  offsetFromAnchor,
  VIEWPOINTS,
} from '../../../engine/world/index.ts';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Controls } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { flightFrom, posed } from '../../kit/survey.ts';
import { ORIGIN, type Vec, vec } from '../../kit/vec.ts';
import { Bars } from '../../kit/views/Bars.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { dot, path, paths, ring } from '../../kit/views/shapes.ts';
import { cyclesOf, totalOf, type Work, workByLine } from './experiments/work.ts';

export const TOWN_LINES = linesOfObject(ACORNSVILLE, ObjectId.town);
export const NEAR_TOWN = { at: VIEWPOINTS.town, rotation: vec(0, VIEWPOINTS.town.heading, 0) };
const FIELDS = { step: integer(1, TOWN_LINES.length, 17) };

const cornerOf = (point: number): Vec => offsetFromAnchor(ACORNSVILLE, point);
const endsOf = (line: number): Vec[] => lineEnds(ACORNSVILLE, line).map(cornerOf);

function describe({ anchors, corners }: Work): string {
  if (corners.length === 0) return 'Both its ends are flagged already, so it is free.';
  const anchor = anchors.length > 0 ? 'rotates the anchor, and ' : '';
  return `It ${anchor}transforms ${formatCount(corners.length, 'new corner')}.`;
}

export const declaration = declareFigure({ id: 'flags', fields: FIELDS, world: 'ours' });

export function Flags({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { step } = figure.state;
  const game = posed(ACORNSVILLE, NEAR_TOWN);
  const [flagged, forgetful] = [true, false].map((flags) => workByLine(game, TOWN_LINES, flags));
  const soFar = (works: Work[]): number => cyclesOf(totalOf(works.slice(0, step)));
  const line = TOWN_LINES[step - 1];
  const work = flagged[step - 1];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Line ${line}. ${describe(work)}`}
      lab={flightFrom(NEAR_TOWN)}
    >
      <Scene
        label="The town, with a dot on each corner that has been worked out"
        view={{ yaw: -52, tilt: 13 }}
        axes={false}
        centre={vec(520, 215, 400)}
        radius={740}
        verticalRadius={440}
        height={340}
        phoneHeight={250}
        shapes={[
          paths(TOWN_LINES.slice(step).map(endsOf), { tone: 'grey', weight: 'hair', dashed: true }),
          paths(TOWN_LINES.slice(0, step - 1).map(endsOf), { weight: 'fine' }),
          path(endsOf(line), { tone: 'orange', weight: 'bold', label: `line ${line}`, term: 'new' }),
          totalOf(flagged.slice(0, step - 1)).corners.map((point) =>
            dot(cornerOf(point), { tone: 'blue', term: 'flagged' }),
          ),
          work.corners.map((point) => ring(cornerOf(point), { tone: 'orange', term: 'new' })),
          dot(ORIGIN, { tone: step > 1 ? 'blue' : 'orange', label: 'anchor', side: 'left' }),
        ]}
      />
      <Bars
        max={cyclesOf(totalOf(forgetful))}
        bars={[
          { name: 'Cycles so far, with no flags', value: soFar(forgetful), tone: 'grey' },
          { name: 'With flags', value: soFar(flagged), tone: 'blue', term: 'flagged' },
        ]}
      />
      <Controls>
        <Stepper label="Step" {...figure.bind('step')} name={`Line ${line}.`}>
          {describe(work)}
        </Stepper>
      </Controls>
    </Figure>
  );
}
