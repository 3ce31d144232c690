import type { JSX, TargetedMouseEvent } from 'preact';
import type { Verdict } from '../../../engine/questions/index.ts';
import { FEATURES, type FeatureKind } from '../../../engine/world/index.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import type { Size } from '../../kit/views/labels.ts';
import { tenth } from '../../kit/views/Mark.tsx';
import { STAGE_STYLES } from '../../kit/views/stages.tsx';
import { GATES, gatesPassed, stageAfter, tally } from './experiments/gates.ts';
import './visibility.css';

interface Props {
  verdicts: readonly Verdict[];
  picked: number;
  onPick: (line: number) => void;
}

const KINDS: Readonly<Record<string, readonly FeatureKind[]>> = {
  runway: ['horizon', 'runway'],
  water: ['lake', 'river'],
  bridge: ['bridge'],
  'trees, hills': ['tree', 'hill', 'scenery'],
  town: ['town'],
  fields: ['field'],
  aliens: ['alien', 'bullets'],
};
const BUNDLES = Object.entries(KINDS).map(([name, kinds]) => ({
  name,
  lines: FEATURES.filter(({ kind }) => kinds.includes(kind)).flatMap(({ lines }) => lines),
}));

const [LEFT, TOP, BOTTOM] = [100, 24, 20];
const LETTER_WIDTH = 5.2;
/** The gap between bundles, in threads. */
const GAP = 2;

function Plot({ verdicts, picked, onPick, size }: Props & { size: Size }): JSX.Element {
  const bundles = BUNDLES.map(({ name, lines }) => ({
    name,
    lines: lines.filter((line) => line < verdicts.length),
  }));
  const slots = bundles.flatMap(({ lines }) => [...lines, ...new Array<undefined>(GAP)]);
  const pitch = (size.width - LEFT) / slots.length;
  const fall = size.height - TOP - BOTTOM;
  const share = (passed: number): number => (passed + 1) / (GATES.length + 1);
  const across = (line: number): number => tenth(LEFT + pitch * slots.indexOf(line));
  function pick({ clientX, currentTarget }: TargetedMouseEvent<SVGRectElement>): void {
    onPick(slots[Math.floor((clientX - currentTarget.getBoundingClientRect().left) / pitch)] ?? picked);
  }
  return (
    <>
      {bundles
        .filter(({ name, lines }) => (lines.length + GAP) * pitch > name.length * LETTER_WIDTH)
        .map(({ name, lines }) => (
          <text
            key={name}
            class="quiet"
            x={tenth(across(lines[0]) + (lines.length * pitch) / 2)}
            y={TOP - 8}
            text-anchor="middle"
          >
            {name}
          </text>
        ))}
      {tally(verdicts).map((count, gate) => {
        const y = tenth(TOP + fall * share(gate));
        const { question = 'Drawn' } = GATES[gate] ?? {};
        return (
          <g
            key={question}
            class={`gate tone-${STAGE_STYLES[stageAfter(gate)].tone}`}
            data-term={`gate-${gate + 1}`}
          >
            <path d={`M0 ${y}H${size.width}`} />
            <text class="question" y={y - 20}>
              {question}
            </text>
            <text y={y - 5}>{gate < GATES.length ? `stops ${count}` : `${count} of ${verdicts.length}`}</text>
          </g>
        );
      })}
      <g class="threads" transform={`translate(0 ${TOP})`}>
        {verdicts.map(gatesPassed).map((passed, line) => (
          <path
            key={line}
            class={line === picked ? 'picked' : `stage-${stageAfter(passed)}`}
            d={`M${across(line)} 0h${tenth(pitch * 0.66)}v${fall}h${-tenth(pitch * 0.66)}`}
            style={{ scale: `1 ${share(passed).toFixed(4)}` }}
          />
        ))}
      </g>
      <text
        class="picked-line"
        x={Math.min(across(picked), size.width - 26)}
        y={size.height - 4}
        text-anchor="middle"
      >
        line {picked}
      </text>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for pointers; the figure gives the keyboard a control */}
      <rect class="picker" x={LEFT} width={size.width - LEFT} height={size.height} onClick={pick} />
    </>
  );
}

/** Every line as a thread, which hangs down as far as the test that stopped it. */
export function Threads(props: Props): JSX.Element {
  return (
    <Drawing label="Every line, falling through six tests" height={330} phoneHeight={310} class="plain sieve">
      {(size) => <Plot {...props} size={size} />}
    </Drawing>
  );
}
