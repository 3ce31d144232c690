import type { JSX } from 'preact';
import { Line } from '../../../engine/game/index.ts';
import { pointOffset } from '../../../engine/world/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatFeet, formatNumber } from '../../kit/format.ts';
import { facing, posed, survey } from '../../kit/survey.ts';
import { plus, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { CHURCH_LINES, SITE, withAnchorMoved } from './experiments/moved-anchor.ts';
import { SPIRE_TIP } from './experiments/town.ts';

/** Each of these is a distance that one link can span exactly. */
const DISTANCES = [0, 512, 1024, 1536, 2048, 3072, 4096, 7168];
const FIELDS = { away: integer(0, DISTANCES.length - 1, 4) };
const POSE = facing(plus(SITE, vec(100, 330, 100)), 2200, 25, -8);

function Church({ distance, chained }: { distance: number; chained: boolean }): JSX.Element {
  const world = withAnchorMoved(distance, chained);
  const { game } = survey(posed(world, POSE), [Line.horizon, ...CHURCH_LINES]);
  const title = chained ? 'One long link, then short ones' : 'Every corner hung from the anchor';
  return (
    <Panel title={title}>
      <Canopy label={`The church. ${title}`} screen={game} />
      <Status phoneLines={1}>
        The spire is on a grid of {formatFeet(2 ** pointOffset(world, SPIRE_TIP).scale)}.
      </Status>
    </Panel>
  );
}

export const declaration = declareFigure({ id: 'far-anchor', fields: FIELDS, world: 'ours' });

export function FarAnchor({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const distance = DISTANCES[figure.state.away];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The anchor is ${formatFeet(distance)} from the church.`}
      wide
    >
      <Columns>
        <Church distance={distance} chained={false} />
        <Church distance={distance} chained />
      </Columns>
      <Controls>
        <Slider
          label="Anchor"
          tone="green"
          {...figure.bind('away')}
          format={(away) => `${formatNumber(DISTANCES[away])} ft away`}
        />
      </Controls>
    </Figure>
  );
}
