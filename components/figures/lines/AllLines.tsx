import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { featureOfLine, lineName } from '../../../engine/world/features.ts';
import { allLines } from '../../../engine/world/geometry.ts';
import { CloseUp } from '../../atlas/CloseUp.tsx';
import { TONE_NAMES, toneOfLine } from '../../atlas/kinds.ts';
import { landscapeOf } from '../../atlas/landscape.ts';
import { portraitOf } from '../../atlas/portrait.ts';
import { sightingShapes } from '../../atlas/sighting-shapes.ts';
import { sightingsOf } from '../../atlas/whereabouts.ts';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { LineName } from '../../kit/views/LineName.tsx';
import { type MapFrame, MapView } from '../../kit/views/MapView.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { note, segment } from '../../kit/views/shapes.ts';
import { BRIDGE_FLIGHT } from '../../scenarios/lines-bridge.ts';
import { lineField, lineWithin } from './experiments/bridge-flight.ts';
import { PickerRow } from './PickerRow.tsx';
import './all-lines.css';

const FIELDS = { line: lineField(56) };
const NAMED_ON_MAP = ['runway', 'lake', 'bridge', 'town', 'middle-river'];
const VIEW = { yaw: 25, tilt: 20 };
const MAP_RADIUS = 34500;

function placesInWords(line: number, count: number): string {
  const kind = featureOfLine(line)?.kind;
  if (kind === 'horizon') return 'Not on the map: it goes wherever the pilot goes';
  if (kind === 'bullets') return 'Not on the map until the guns are fired';
  if (kind === 'alien') return `Can turn up in any of ${count} fields`;
  return count === 1 ? 'In one place on the map' : `In ${count} places on the map`;
}

interface EchoProps extends Pick<MapFrame, 'size' | 'project'> {
  sites: ReturnType<typeof landscapeOf>['sites'];
  onPick: (line: number) => void;
}

/** A copy of each line, which shows only while its cell of the grid is lit. There are hundreds, so they are drawn once. */
function Echoes({ sites, size, project, onPick }: EchoProps): JSX.Element {
  return useMemo(() => {
    const shapes = sites.flatMap(({ edges }) =>
      edges.map(({ ends, line }) =>
        segment(...ends, { tone: 'orange', term: `line-${line}`, onPick: () => onPick(line) }),
      ),
    );
    return (
      <g class="echoes">
        <Shapes shapes={shapes} size={size} project={project} />
      </g>
    );
  }, [sites, size]);
}

export const declaration = declareFigure({
  id: 'all-lines',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [BRIDGE_FLIGHT],
});

/** Every line as a cell of a grid, linked to the map. */
export function AllLines({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world } = figure;
  const line = lineWithin(world, figure.state.line);
  const entry = { kind: 'line', id: line } as const;
  const pick = (picked: number): void => figure.set({ line: picked });
  const { sites, shapes } = landscapeOf(world);
  const sightings = sightingsOf(world, entry);
  const portrait = portraitOf(world, entry);
  const places = placesInWords(line, sightings.length);
  const names = sites
    .filter(({ feature }) => NAMED_ON_MAP.includes(feature.key))
    .map(({ feature, middle }) =>
      note(middle, feature.kind, {
        tone: toneOfLine(feature.lines[0]),
        side: feature.kind === 'river' ? 'above' : 'left',
      }),
    );
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Line ${line}: ${lineName(line)}. ${places}.`}
      lab={{ flight: BRIDGE_FLIGHT, selection: entry }}
      wide
    >
      <Columns>
        <Panel title={`All ${world.numberOfLines[0]} lines`}>
          <ol class="line-grid" aria-label="The lines, by number">
            {allLines(world).map((id) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut for pointers; the keyboard has the picker
              <li
                key={id}
                class={`tone-${toneOfLine(id)}${featureOfLine(id) === featureOfLine(line) ? ' related' : ''}`}
                aria-current={id === line || undefined}
                data-term={`line-${id}`}
                onClick={() => pick(id)}
              >
                {id}
              </li>
            ))}
          </ol>
          <ul class="line-grid-key">
            {TONE_NAMES.map(([tone, name]) => (
              <li key={tone} class={`tone-${tone}`}>
                {name}
              </li>
            ))}
          </ul>
          {portrait && (
            <CloseUp
              world={world}
              entry={entry}
              portrait={portrait}
              view={VIEW}
              onPickLine={pick}
              height={140}
            />
          )}
        </Panel>
        <Panel title={places}>
          <MapView label="The whole map, with the line marked" radius={MAP_RADIUS} aspect={1}>
            {({ size, project, pixelsPerFoot }) => (
              <>
                <Echoes sites={sites} size={size} project={project} onPick={pick} />
                <g class="untouchable">
                  <Shapes
                    shapes={[shapes, sightingShapes(sightings, `line ${line}`, pixelsPerFoot), names]}
                    size={size}
                    project={project}
                  />
                </g>
              </>
            )}
          </MapView>
        </Panel>
      </Columns>
      <PickerRow>
        <LineName world={world} line={line} />
        <LinePicker lines={allLines(world)} value={line} onChange={pick} />
      </PickerRow>
    </Figure>
  );
}
