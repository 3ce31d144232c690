import type { JSX } from 'preact';
import { high, low, POINT_COUNT, readPoint } from '../../../engine/game/index.ts';
import { AXES } from '../../../engine/world/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatHex, formatVector } from '../../kit/format.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { SHOT_FRAME, shotTrace } from '../shared/bridge-shot.ts';
import './six-tables.css';

const FIELDS = { point: integer(0, POINT_COUNT - 1, 218) };

interface Props extends FigureProps {
  /** Where each table starts in the original's memory. The article looks them up, to spare the page the whole list. */
  addresses: Readonly<Record<string, number>>;
}

export const declaration = declareFigure({
  id: 'six-tables',
  fields: FIELDS,
  world: 'current',
  scenarios: [SHOT_FLIGHT],
});

export function SixTables({ children, addresses }: Props): JSX.Element {
  const figure = useFigure(declaration);
  const { point } = figure.state;
  const value = readPoint(shotTrace(figure.world).end, point);
  const tables = AXES.flatMap((axis) => [
    { name: `${axis}PointHi`, byte: high(value[axis]), tone: 'blue', term: 'high-byte' },
    { name: `${axis}PointLo`, byte: low(value[axis]), tone: 'green', term: 'low-byte' },
  ]).sort((a, b) => addresses[a.name] - addresses[b.name]);
  const sentence = `Together they make point ${point}: ${formatVector(value)}.`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={sentence}
      lab={{ flight: SHOT_FLIGHT, position: { frame: SHOT_FRAME }, selection: { kind: 'point', id: point } }}
    >
      <table class="six-tables" style={{ '--along': point / (POINT_COUNT - 1) }}>
        <thead>
          <tr>
            <th scope="col">Table</th>
            <th scope="col">Its 256 bytes, from</th>
            <th scope="col">Address</th>
            <th scope="col">Byte</th>
          </tr>
        </thead>
        <tbody>
          {tables.map(({ name, byte, tone, term }) => (
            <tr key={name} class={`tone-${tone}`} data-term={term}>
              <th scope="row">{name}</th>
              <td class="page-of-memory">{formatHex(addresses[name])}</td>
              <td>{formatHex(addresses[name] + point)}</td>
              <td>{formatHex(byte, 2)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Slider label="Point" {...figure.bind('point')} />
      <Status>{sentence}</Status>
    </Figure>
  );
}
