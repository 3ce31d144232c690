import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount, formatHex } from '../../kit/format.ts';
import { RoutineLink, VariableLink } from '../../kit/links/reference.tsx';
import { UNDER_THE_BRIDGE } from '../../scenarios/machine-bridge.ts';
import type { Activity } from './experiments/memory-activity.ts';
import type { Item, Kind } from './experiments/memory-layout.ts';
import { JOBS, STILL_FRAME } from './experiments/scene.ts';
import { KINDS, MEMORY_SIZE, MemoryPicture, sizeOf } from './MemoryPicture.tsx';

export const MOMENTS = 36;
const TIMES_TABLE = 0x3a00;
const FIELDS = { moment: integer(1, MOMENTS, 12), address: integer(0, MEMORY_SIZE - 1, TIMES_TABLE) };
/** Slow enough that nothing on the map flashes. */
const PAUSE_MS = 400;

const CONTENTS: Readonly<Record<Kind, string>> = {
  code: ' of code',
  screen: ' of the screen',
  variables: ' of working space',
  tables: ' of ready-made answers',
  world: ' of the world',
  other: '',
};

export const declaration = declareFigure({
  id: 'memory-map',
  fields: FIELDS,
  world: 'ours',
  scenarios: [UNDER_THE_BRIDGE],
});

function ItemName({ item: [, , name, page] }: { item: Item }): JSX.Element {
  if (!page) return <strong>{name}</strong>;
  const Link = /^[A-Z]/.test(page) ? RoutineLink : VariableLink;
  return (
    <Link name={page}>
      <code>{name}</code>
    </Link>
  );
}

interface Props extends FigureProps {
  items: readonly Item[];
  activity: readonly Activity[];
}

export function MemoryMap({ children, items, activity }: Props): JSX.Element {
  const figure = useFigure(declaration);
  const { moment, address } = figure.state;
  const playback = usePlayback(figure, 'moment', {
    ...FIELDS.moment,
    pause: PAUSE_MS,
    loop: true,
    autoplay: true,
  });
  const { job, spans } = activity[moment - 1];
  const picked = items.findLastIndex(([start]) => start <= address);
  const [start, kind, name] = items[picked];
  const contents = `${formatCount(sizeOf(items, picked), 'byte')}${CONTENTS[kind]}, at ${formatHex(start)}.`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${name}: ${contents} ${JOBS[job].words}.`}
      lab={{ flight: UNDER_THE_BRIDGE, position: { frame: STILL_FRAME } }}
    >
      <ul class="memory-key">
        {Object.entries(KINDS).map(([each, { words, tone }]) => (
          <li key={each} class={`tone-${tone}`} data-term={`memory-${each}`}>
            {words}
          </li>
        ))}
        <li class="tone-ink">in use now</li>
      </ul>
      <MemoryPicture items={items} picked={picked} lit={spans} onPick={(to) => figure.set({ address: to })} />
      <Status phoneLines={1}>{JOBS[job].words}.</Status>
      <Scrubber {...playback} label="Moment" />
      <Slider
        label="Address"
        tone="red"
        min={0}
        max={items.length - 1}
        value={picked}
        format={(index) => formatHex(items[index][0])}
        onChange={(index) => figure.set({ address: items[index][0] })}
      />
      <Status>
        <ItemName item={items[picked]} />: {contents}
      </Status>
    </Figure>
  );
}
