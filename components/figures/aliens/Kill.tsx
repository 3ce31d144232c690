import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import { EXPLOSION_FRAMES, Line, Stage } from '../../../engine/game/index.ts';
import { strokesAt } from '../../../engine/questions/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { linesOfObject } from '../../../engine/world/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { useLoopingFlight } from '../shared/use-looping-flight.ts';
import { ALIEN, LEFT_TRAIL, RIGHT_TRAIL } from './alien-shapes.ts';
import { attackRun, FEEDER, FIRING_FRAME } from './experiments/attack-run.ts';
import { eventsOf } from './experiments/events.ts';

const FIELDS = { frame: integer(2, 62, FIRING_FRAME) };

/** Far enough out for the blast to leave the plane alone. */
export const LONG_SHOT = { stage: Stage.fullGrown, range: 4800 };

export function killScenario(world: World): Scenario {
  return attackRun(world, LONG_SHOT, { frames: FIELDS.frame.max - FIRING_FRAME });
}

export const declaration = declareFigure({ id: 'kill', fields: FIELDS, world: 'current' });

export function Kill({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const scenario = killScenario(figure.world);
  const { timeline, game, playback } = useLoopingFlight(figure, scenario);
  const [hit] = eventsOf(timeline).hits;
  const alive = game.hitTimer ? 'exploding' : 'feeding';
  const condition = game.score ? 'dead' : alive;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: the alien is ${condition}.`}
      lab={{ flight: scenario, position: { frame } }}
    >
      <Canopy
        label="The view from the cockpit, diving at an alien in a field"
        screen={game}
        strokes={strokesAt(timeline, frame)}
        highlights={[
          ...linesOfObject(figure.world, FEEDER).map((line) => ({ line, ...ALIEN })),
          { line: Line.leftTrail, ...LEFT_TRAIL },
          { line: Line.rightTrail, ...RIGHT_TRAIL },
        ]}
      />
      <Readout
        readings={[
          { name: 'The alien is', value: condition, ...ALIEN },
          { name: 'hitTimer', value: game.hitTimer },
          { name: 'Score', value: 10 * game.score },
        ]}
      />
      <Scrubber
        {...playback}
        marks={[
          { at: FIRING_FRAME, label: 'fire' },
          { at: hit, label: 'hit' },
          { at: hit + EXPLOSION_FRAMES, label: 'dead' },
        ]}
      />
    </Figure>
  );
}
