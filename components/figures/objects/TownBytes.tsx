import type { JSX } from 'preact';
import { lineEnds, pointChain } from '../../../engine/world/index.ts';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount, formatDegrees, formatHex } from '../../kit/format.ts';
import { SHORTEST_FRAME_MS } from '../../kit/readings.ts';
import { facing, flightFrom, posed, survey } from '../../kit/survey.ts';
import { plus, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { townLayers, townOf } from './experiments/town.ts';
import './objects.css';

const FIELDS = { heading: integer(0, 359, 235), line: integer(0, 192, 177) };
const MIDDLE = vec(540, 330, 420);
const TONES: Record<string, string> = { line: 'orange', point: 'blue', object: 'green' };

export const declaration = declareFigure({ id: 'town-bytes', fields: FIELDS, world: 'quoted' });

export function TownBytes({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world, state } = figure;
  const { heading, line } = state;
  const options = { max: FIELDS.heading.max, pause: SHORTEST_FRAME_MS, loop: true, autoplay: true };
  const playback = usePlayback(figure, 'heading', options);
  const { anchor, lines } = townOf(world);
  const pose = facing(plus(anchor, MIDDLE), 2700, heading, -6);
  const { game, strokes } = survey(posed(world, pose));
  const ends = lineEnds(world, line);
  const points = ends.flatMap((end) => pointChain(world, end));
  const isNeeded = (kind: string, id: number): boolean =>
    kind === 'line' ? id === line : kind === 'object' || points.includes(id);
  function pick(picked = line): void {
    if (lines.includes(picked)) figure.set({ line: picked });
  }
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Line ${line} joins points ${ends.join(' and ')}.`}
      lab={flightFrom(pose)}
      wide
    >
      <Columns widths={[11, 9]}>
        <Panel title="From the cockpit">
          <Canopy
            label="The town, seen from a plane that circles it"
            screen={game}
            strokes={strokes}
            highlights={[{ line, tone: 'orange', label: `line ${line}`, side: 'left', term: 'town-line' }]}
            onPick={pick}
          />
        </Panel>
        <div class="town-bytes">
          {townLayers(world).map(({ kind, ids, tables }) => (
            <Panel key={kind} title={`${formatCount(ids.length, kind)} × ${tables.length} bytes`}>
              <p class={`hex tone-${TONES[kind]}`} data-term={`town-${kind}`}>
                {ids.map((id) => {
                  const Entry = isNeeded(kind, id) ? 'mark' : 'span';
                  return (
                    <Entry key={id} title={`${kind} ${id}`}>
                      {tables.map((table) => formatHex(table[id], 2).slice(1)).join('')}
                    </Entry>
                  );
                })}
              </p>
            </Panel>
          ))}
        </div>
      </Columns>
      <Controls>
        <Scrubber {...playback} label="Heading" format={formatDegrees} />
        <LinePicker lines={lines} value={line} onChange={pick} />
      </Controls>
    </Figure>
  );
}
