import type { JSX } from 'preact';
import { BODY_OFFSET } from '../../../engine/game/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Columns, Status } from '../../kit/figure/layout.tsx';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatNumber } from '../../kit/format.ts';
import { plus, type Vec, vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { area, dot, note, path, ring, type ShapeList, segment } from '../../kit/views/shapes.ts';
import { WAVE } from './experiments/questions.ts';
import type { Phase, Wave } from './experiments/wave.ts';

const FIELDS = { pilot: oneOf(['ignore', 'defend']), tick: integer(0, 200, 58) };
const PILOTS = [
  ['ignore', 'Leave them alone'],
  ['defend', 'Shoot each attacker'],
] as const;
const TONES = { dormant: 'grey', feeding: 'green', waiting: 'gold', attacking: 'purple' } as const;

function bodyOf(object: Vec): Vec {
  return plus(object, vec(BODY_OFFSET, 0, BODY_OFFSET));
}

/** A lane for each alien, with a bar for each phase of its life. Each phase is named once, where it lasts longest. */
function lanes({ fields, ticks }: Wave): ShapeList {
  const last = ticks.length - 1;
  return (Object.keys(TONES) as (keyof typeof TONES)[]).map((phase) => {
    const style = { tone: TONES[phase], term: phase };
    const spans = fields.flatMap((_, alien) => {
      const during = ticks.flatMap(({ phases }, tick) => (phases[alien] === phase ? tick : []));
      return during.length
        ? { alien, from: during[0], to: Math.min(last, during[during.length - 1] + 1) }
        : [];
    });
    const [longest] = [...spans].sort((a, b) => b.to - b.from - (a.to - a.from));
    return [
      spans.map(({ alien, from, to }) =>
        phase === 'dormant'
          ? segment(vec(from, alien), vec(to, alien), { ...style, weight: 'fine' })
          : area(
              [
                vec(from, alien - 0.17),
                vec(to, alien - 0.17),
                vec(to, alien + 0.17),
                vec(from, alien + 0.17),
              ],
              style,
            ),
      ),
      longest && note(vec((longest.from + longest.to) / 2, longest.alien), phase, style),
    ];
  });
}

function onMap({ fields, ticks }: Wave, tick: number): ShapeList {
  const { phases, attacker } = ticks[tick];
  const track = ticks
    .slice(0, tick + 1)
    .filter(
      (past) => past.attacker.y > 0 && past.phases.indexOf('attacking') === phases.indexOf('attacking'),
    );
  return [
    ring(bodyOf(vec(0, 0, 0)), { label: 'town', side: 'right' }),
    path(
      track.map((past) => bodyOf(past.attacker)),
      { tone: TONES.attacking, weight: 'fine', dashed: true },
    ),
    phases.map((phase: Phase, alien) => {
      if (phase === 'dead') return false;
      const at = bodyOf(phase === 'attacking' ? attacker : fields[alien]);
      const style = { tone: TONES[phase], term: phase };
      return [
        dot(at, { ...style, label: String(alien), side: 'right' }),
        phase !== 'dormant' && ring(at, style),
      ];
    }),
  ];
}

function waveStatus({ ticks, tooLate }: Wave, tick: number): string {
  const { frame, phases } = ticks[tick];
  const when = `Frame ${formatNumber(frame)}`;
  if (tick === ticks.length - 1) return `${when}: ${tooLate ? 'TOO LATE!' : 'the wave is cleared.'}`;
  const counts = [...new Set(phases)].map(
    (phase) => `${phases.filter((each) => each === phase).length} ${phase}`,
  );
  return `${when}: ${counts.join(', ')}.`;
}

export const declaration = declareFigure({ id: 'clock', fields: FIELDS, world: 'quoted' });

export function Clock({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, WAVE, ({ pilot }) => pilot);
  const wave = figure.answer;
  const playback = usePlayback(figure, 'tick', { max: wave.ticks.length - 1, pause: 160 });
  const tick = Math.min(figure.state.tick, playback.max);
  const status = waveStatus(wave, tick);
  return (
    <Figure of={figure} caption={children} summary={status} wide>
      <Columns widths={[2, 3]}>
        <MapView
          label="The eight aliens on the map"
          world={figure.world}
          radius={38000}
          height={370}
          phoneHeight={300}
          shapes={onMap(wave, tick)}
        />
        <Chart
          label="What each alien is doing at each tick"
          height={370}
          phoneHeight={290}
          x={{ label: 'ticks', domain: [0, playback.max] }}
          y={{ label: 'alien', domain: [-0.5, 7.5], ticks: wave.fields.map((_, alien) => alien) }}
          marker={tick}
          shapes={lanes(wave)}
        />
      </Columns>
      <Scrubber label="Tick" {...playback} />
      <Columns>
        <Choice label="The pilot" {...figure.bind('pilot')} options={PILOTS} hideLabel />
        <Status lines={2} phoneLines={2}>
          {status}
        </Status>
      </Columns>
    </Figure>
  );
}
