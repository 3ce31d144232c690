import type { Vector } from '../../engine/game/index.ts';
import { readPoint } from '../../engine/game/index.ts';
import { type Space, spaceOfWrite } from '../../engine/questions/index.ts';
import type { Call, Trace } from '../../engine/trace/index.ts';
import { axisOfField } from './point-rows.ts';

/** What one call left in a point. */
export interface Stage {
  readonly call: Call;
  readonly value: Vector;
  /** Undefined if the call only nudged the point. */
  readonly space?: Space;
}

/** Everything that a frame put in one point, in order. */
export function pointHistory(trace: Trace, point: number): Stage[] {
  const stages: Stage[] = [];
  let value = readPoint(trace.start, point);
  for (const write of trace.writes) {
    const axis = write.index === point ? axisOfField(write.field) : undefined;
    if (!axis) continue;
    value = { ...value, [axis]: write.value };
    if (stages.at(-1)?.call === write.call) stages.pop();
    stages.push({ call: write.call, value, space: spaceOfWrite(write) });
  }
  return stages;
}
