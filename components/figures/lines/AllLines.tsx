import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import { allLines, featureOfLine, lineName, scenerySegments } from '../../../engine/world/index.ts';
import { TONE_NAMES, toneOfLine } from '../../atlas/kinds.ts';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { More, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { between, type Vec } from '../../kit/vec.ts';
import { LineName } from '../../kit/views/LineName.tsx';
import { type MapFrame, MapView } from '../../kit/views/MapView.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { note, paths, ring, type ShapeList } from '../../kit/views/shapes.ts';
import { BRIDGE_FLIGHT } from '../../scenarios/lines-bridge.ts';
import { lineField, lineWithin } from './experiments/bridge-flight.ts';
import './all-lines.css';

const FIELDS = { line: lineField(56) };
const NAMED_ON_MAP = ['runway', 'lake', 'bridge', 'town', 'middle-river'];
const MAP_RADIUS = 34500;

const segmentsOf = memo((world: World) => scenerySegments(world));

/** A line's two ends, in each spot where it stands. */
function copiesOf(world: World, line: number): Vec[][] {
  return segmentsOf(world).flatMap((each) => (each.line === line ? [[each.from, each.to]] : []));
}

function spotsInWords(line: number, count: number): string {
  const kind = featureOfLine(line)?.kind;
  if (kind === 'horizon') return 'not on the map: it follows the pilot';
  if (kind === 'bullets') return 'not on the map until the guns are fired';
  if (kind === 'alien') return 'not on the map until the aliens land';
  return count === 1 ? 'in one spot on the map' : `in ${count} spots on the map`;
}

function namesOn(world: World): ShapeList {
  return NAMED_ON_MAP.map((key) => {
    const first = segmentsOf(world).find(({ line }) => featureOfLine(line)?.key === key);
    return (
      first && note(first.from, key.replace('middle-', ''), { tone: toneOfLine(first.line), side: 'left' })
    );
  });
}

interface SceneryProps extends Pick<MapFrame, 'size' | 'project'> {
  world: World;
  onPick: (line: number) => void;
}

/** Every line, ready to be picked or lit. There are hundreds, so they are drawn once. */
function Scenery({ world, size, project, onPick }: SceneryProps): JSX.Element {
  return useMemo(() => {
    const shapes = allLines(world).map((line) => {
      const copies = copiesOf(world, line);
      const style = { tone: toneOfLine(line), term: `line-${line}`, onPick: () => onPick(line) };
      return copies.length > 0 && paths(copies, style);
    });
    return <Shapes shapes={shapes} size={size} project={project} />;
  }, [world, size]);
}

export const declaration = declareFigure({
  id: 'all-lines',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [BRIDGE_FLIGHT],
});

/** Every line on the map, and as a cell of a grid. */
export function AllLines({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world } = figure;
  const line = lineWithin(world, figure.state.line);
  const pick = (picked: number): void => figure.set({ line: picked });
  const copies = copiesOf(world, line);
  const spots = spotsInWords(line, copies.length);
  const marks = [
    paths(copies, { tone: 'orange', weight: 'bold' }),
    copies.map(([from, to], index) =>
      ring(between(from, to), { tone: 'orange', label: index ? undefined : `line ${line}` }),
    ),
    namesOn(world),
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Line ${line}, ${lineName(line)}, is ${spots}.`}
      lab={{ flight: BRIDGE_FLIGHT, selection: { kind: 'line', id: line } }}
    >
      <Panel title={`Line ${line} is ${spots}`}>
        <MapView
          label="The whole map, with the line marked"
          radius={MAP_RADIUS}
          height={500}
          phoneHeight={350}
        >
          {({ size, project }) => (
            <>
              <Scenery world={world} size={size} project={project} onPick={pick} />
              <g class="untouchable">
                <Shapes shapes={marks} size={size} project={project} />
              </g>
            </>
          )}
        </MapView>
      </Panel>
      <ul class="line-grid-key">
        {TONE_NAMES.map(([tone, name]) => (
          <li key={tone} class={`tone-${tone}`}>
            {name}
          </li>
        ))}
      </ul>
      <LineName world={world} line={line} />
      <LinePicker lines={allLines(world)} value={line} onChange={pick} />
      <More label={`All ${world.numberOfLines[0]} lines, by number`}>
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
      </More>
    </Figure>
  );
}
