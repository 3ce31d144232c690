import { sum } from 'd3-array';
import type { JSX } from 'preact';
import { LINE_POINT_COUNT } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatNumber } from '../../kit/format.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { tenth } from '../../kit/views/Mark.tsx';
import { JOBS, type JobName } from './experiments/scene.ts';
import './budget.css';

/** The original's cycles. */
export interface Costs {
  readonly second: number;
  /** For each job, in a typical frame. */
  readonly jobs: Readonly<Record<JobName, number>>;
  /** For one point. */
  readonly rotate: number;
  readonly project: number;
}

type Expense = readonly [job: JobName, cycles: number];

const FIELDS = { points: integer(0, LINE_POINT_COUNT, LINE_POINT_COUNT) };
const [INSET, BAR, PITCH] = [12, 18, 23];
const [MEASURED_TOP, TEXTBOOK_TOP, HEIGHT] = [50, 112, 304];

export const declaration = declareFigure({ id: 'budget', fields: FIELDS, world: 'none' });

interface BarsProps {
  expenses: readonly Expense[];
  /** The cycles in a row. */
  budget: number;
  top: number;
  width: number;
}

/** Lays expenses end to end, and starts another row whenever one is full. */
function Spending({ expenses, budget, top, width }: BarsProps): JSX.Element {
  const paths: Partial<Record<JobName, string>> = {};
  let spent = 0;
  for (const [job, cycles] of expenses) {
    for (const end = spent + cycles; spent < end; ) {
      const part = Math.min(end - spent, budget - (spent % budget));
      const x = tenth(INSET + ((spent % budget) * width) / budget);
      const y = top + PITCH * Math.floor(spent / budget) + BAR / 2;
      paths[job] = `${paths[job] ?? ''}M${x} ${y}h${tenth((part * width) / budget)}`;
      spent += part;
    }
  }
  return (
    <g stroke-width={BAR}>
      {JOBS.map(({ name, tone }) => (
        <path key={name} class={`spent tone-${tone}`} data-term={`job-${name}`} d={paths[name]} />
      ))}
      <rect class="allowance" x={INSET - 2} y={top - 2} width={width + 4} height={BAR + 4} />
    </g>
  );
}

export function Budget({ children, costs }: FigureProps & { costs: Costs }): JSX.Element {
  const figure = useFigure(declaration);
  const { points } = figure.state;
  const budget = costs.second / 10;
  const measured = JOBS.map(({ name }): Expense => [name, costs.jobs[name]]);
  const onePoint: Expense[] = [
    ['rotate', costs.rotate],
    ['project', costs.project],
  ];
  const textbook: Expense[] = [
    ['fly', costs.jobs.fly],
    ...Array.from({ length: points }, () => onePoint).flat(),
    ['draw', costs.jobs.draw],
  ];
  const total = sum(textbook, ([, cycles]) => cycles);
  const status = `With ${formatCount(points, 'point')}, a frame takes ${formatNumber(total)} cycles: ${formatNumber(costs.second / total, 1)} frames a second.`;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Drawing label="The cycles in a frame, in rows of a tenth of a second" height={HEIGHT} class="budget">
        {(size) => {
          const width = size.width - 2 * INSET;
          return (
            <>
              <text class="heading" x={INSET} y={22}>
                Aviator, as measured
              </text>
              <text class="quiet" x={INSET + width} y={22} text-anchor="end">
                one row is 0.1 seconds
              </text>
              {JOBS.map(({ name, tone }, index) => {
                const middle = sum(measured.slice(0, index), ([, cycles]) => cycles) + costs.jobs[name] / 2;
                const x = tenth(INSET + (middle * width) / budget);
                return (
                  <text key={name} class={`job tone-${tone}`} x={x} y={MEASURED_TOP - 8}>
                    {name}
                  </text>
                );
              })}
              <Spending expenses={measured} top={MEASURED_TOP} {...{ budget, width }} />
              <text class="heading" x={INSET} y={TEXTBOOK_TOP - 11}>
                The textbook way, one point after another
              </text>
              <Spending expenses={textbook} top={TEXTBOOK_TOP} {...{ budget, width }} />
            </>
          );
        }}
      </Drawing>
      <Slider label="Points" {...figure.bind('points')} />
      <Status>{status}</Status>
    </Figure>
  );
}
