import { type Stage, stageOf, VERDICTS } from '../../../engine/questions/verdict-names.ts';
import { verdictCodesAt } from '../../../engine/questions/verdicts.ts';
import type { Timeline } from '../../../engine/replay/timeline.ts';

const STAGE_OF_CODE = VERDICTS.map(stageOf);

/**
 * Some lines' verdicts through a flight, as one SVG path for each stage, with a unit for each frame and each line.
 * A run of like frames is a single stroke, and the queue is left as bare ground, so 44,000 cells take a few kB.
 */
export function stripPaths(
  timeline: Timeline,
  lines: readonly number[],
  first: number,
  last: number,
): [Stage, string][] {
  const columns = Array.from({ length: last - first + 1 }, (_, index) =>
    verdictCodesAt(timeline, first + index),
  );
  const paths = new Map<Stage, string>();
  for (const [row, line] of lines.entries()) {
    const stages = columns.map((codes) => STAGE_OF_CODE[codes[line]]);
    for (let start = 0, end = 1; start < stages.length; start = end++) {
      const stage = stages[start];
      while (stages[end] === stage) end++;
      if (stage !== 'queued') paths.set(stage, `${paths.get(stage) ?? ''}M${start} ${row}h${end - start}`);
    }
  }
  return [...paths];
}
