import type { JSX } from 'preact';
import type { Game } from '../../../engine/game/index.ts';
import { newPlane, oldPlane } from '../../../engine/game/index.ts';
import { traceFrame } from '../../../engine/trace/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { TOWN_FLIGHT } from '../../scenarios/drawing-town.ts';
import { gameAt, MOMENTS, onePlaneAt, SWAP } from './experiments/slow-frame.ts';
import { ROLLING_FRAME } from './experiments/town-flight.ts';
import { Palette } from './Palette.tsx';
import { PALETTES } from './palettes.ts';
import './slow-motion.css';

const FIELDS = { moment: integer(0, 2 * MOMENTS - 1, 8) };
/** A frame takes some seven seconds, so that what would be flicker is a slow fade. It never starts unasked. */
const PAUSE_MS = 200;
const MARKS = [
  { at: SWAP, label: 'swap' },
  { at: MOMENTS, label: 'next frame' },
  { at: MOMENTS + SWAP, label: 'swap' },
];
const PLANES = [
  { plane: 1, palette: PALETTES.oneInRed },
  { plane: 2, palette: PALETTES.twoInYellow },
] as const;

function describe(game: Game, moment: number): string {
  const [fresh, stale] = [newPlane(game), oldPlane(game)];
  if (moment < SWAP) return `Aviator draws the new picture in plane ${fresh}, which the palette is hiding.`;
  if (moment === SWAP) return `Two entries of the palette change, and plane ${fresh} is on show.`;
  return `Aviator erases the old picture from plane ${stale}, out of sight.`;
}

export const declaration = declareFigure({
  id: 'slow-motion',
  fields: FIELDS,
  world: 'current',
  scenarios: [TOWN_FLIGHT],
});

export function SlowMotion({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const playback = usePlayback(figure, 'moment', { ...FIELDS.moment, pause: PAUSE_MS });
  const frame = ROLLING_FRAME + Math.floor(figure.state.moment / MOMENTS);
  const moment = figure.state.moment % MOMENTS;
  const trace = traceFrame(flight(TOWN_FLIGHT, figure.world), frame);
  const game = gameAt(trace, moment);
  const status = describe(game, moment);
  const routine = moment < SWAP ? 'DrawCanopyView' : 'EraseCanopyLines';
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${status}`}
      lab={{ flight: TOWN_FLIGHT, position: { frame, part: 13, routine } }}
      wide
    >
      <div class="slow-screens">
        <Panel title={moment <= SWAP ? 'One plane, erasing' : 'One plane, drawing'}>
          <Canopy
            label="What the pilot would see with plain erase-and-draw"
            screen={onePlaneAt(trace, moment)}
          />
        </Panel>
        <Panel title="Aviator, with two planes">
          <Canopy label="What the pilot sees in Aviator" screen={game} />
        </Panel>
      </div>
      <div class="slow-workings">
        {PLANES.map(({ plane, palette }) => (
          <Panel key={plane} title={`Plane ${plane}: ${game.palette[plane] ? 'on show' : 'hidden'}`}>
            <div class={game.palette[plane] ? 'on-show' : undefined}>
              <Canopy label={`What is in plane ${plane}`} screen={{ canopy: game.canopy, palette }} />
            </div>
          </Panel>
        ))}
        <Panel title="Aviator’s palette">
          <Palette palette={game.palette} />
        </Panel>
      </div>
      <Scrubber {...playback} label="Moment" marks={MARKS} />
      <Status>{status}</Status>
    </Figure>
  );
}
