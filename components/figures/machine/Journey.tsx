import type { JSX } from 'preact';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatHex, formatVector } from '../../kit/format.ts';
import { flight } from '../../runtime/flights.ts';
import { sitePath } from '../../runtime/site-path.ts';
import { UNDER_THE_BRIDGE } from '../../scenarios/machine-bridge.ts';
import type { Corner } from './experiments/corner.ts';
import { STILL_FRAME } from './experiments/scene.ts';
import { JourneyPicture, type Stage } from './JourneyPicture.tsx';
import './journey.css';

interface Step {
  readonly stage: Stage;
  readonly name: string;
  readonly words: string;
  /** The title of the article about it. */
  readonly article: string;
  value(corner: Corner): string;
}

const STEPS: readonly Step[] = [
  {
    stage: 'map',
    name: 'Look it up',
    words: 'Only one point of the bridge, its anchor, has a position on the map: feet east, up and north.',
    article: 'Objects',
    value: ({ onMap }) => formatVector(onMap),
  },
  {
    stage: 'subtract',
    name: 'Subtract',
    words:
      'Taking away the plane’s position gives the way to the anchor. Anything too far off is dropped here.',
    article: 'Visibility',
    value: ({ fromPlane }) => formatVector(fromPlane),
  },
  {
    stage: 'rotate',
    name: 'Rotate',
    words:
      'The plane is held straight and level, and the world tilts instead. Now it is feet right, up and ahead.',
    article: 'Rotation',
    value: ({ rotated }) => formatVector(rotated),
  },
  {
    stage: 'add',
    name: 'Add',
    words:
      'A short step leads on to our corner. It is stored as just three digits and a scale, so is cheap to rotate.',
    article: 'Points',
    value: ({ chain }) => formatVector(chain[chain.length - 1]),
  },
  {
    stage: 'project',
    name: 'Divide',
    words: 'Far things are small. Dividing right and up by the distance ahead turns feet into pixels.',
    article: 'Projection',
    value: ({ pixel }) => `${pixel.x} across, ${pixel.y} up`,
  },
  {
    stage: 'draw',
    name: 'Draw',
    words: 'Four pixels share a byte. One bit of it is set, and the corner is on the television.',
    article: 'Drawing',
    value: ({ address, bit }) => `bit ${bit} of ${formatHex(address)}`,
  },
];

const FIELDS = { step: integer(1, STEPS.length, 1) };

export const declaration = declareFigure({
  id: 'journey',
  fields: FIELDS,
  world: 'ours',
  scenarios: [UNDER_THE_BRIDGE],
});

export function Journey({ children, corner }: FigureProps & { corner: Corner }): JSX.Element {
  const figure = useFigure(declaration);
  const current = STEPS[figure.state.step - 1];
  const timeline = flight(UNDER_THE_BRIDGE, figure.world);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${current.name}: ${current.value(corner)}. ${current.words}`}
      lab={{ flight: UNDER_THE_BRIDGE, position: { frame: STILL_FRAME } }}
      wide
    >
      <Columns widths={[2, 1]}>
        <Panel>
          <JourneyPicture
            stage={current.stage}
            corner={corner}
            rotation={timeline.stateAt(STILL_FRAME - 1).rotation}
            game={timeline.stateAt(STILL_FRAME)}
          />
          <Stepper label="Stage" {...figure.bind('step')} name={`${current.name}.`}>
            {current.words}
          </Stepper>
        </Panel>
        <ol class="journey">
          {STEPS.map((step, index) => (
            <li key={step.stage} aria-current={step === current ? 'step' : undefined}>
              <button type="button" onClick={() => figure.set({ step: index + 1 })}>
                <b>
                  {index + 1}. {step.name}
                </b>{' '}
                {step.value(corner)}
              </button>
              <a href={sitePath(`/articles/${step.article.toLowerCase()}/`)}>{step.article} →</a>
            </li>
          ))}
        </ol>
      </Columns>
    </Figure>
  );
}
