// One frame of the engine, as the stretches of the original's memory that it would use. Only the build uses this.

import { bisectRight, range, sort } from 'd3-array';
import { DASHBOARD, DASHBOARD_PLANE_BYTES } from '../../../../engine/game/index.ts';
import { changeMachineState, extentsOf, RAM_SIZE } from '../../../../engine/machine/index.ts';
import layout from '../../../../engine/machine/memory.json' with { type: 'json' };
import { flatState } from '../../../../engine/replay/index.ts';
import type { Write } from '../../../../engine/trace/index.ts';
import { routineOf, stackOf, stateAfterWrites, type Trace } from '../../../../engine/trace/index.ts';
import { screenAddress } from '../../shared/screen-address.ts';
import { JOBS } from './scene.ts';

export interface Activity {
  /** Its place in JOBS. */
  readonly job: number;
  /** The routines that ran and the bytes that changed: a start, a length, another start, and so on. */
  readonly spans: readonly number[];
}

function spansOf(addresses: readonly number[]): number[] {
  const spans: number[] = [];
  for (const address of sort(new Set(addresses))) {
    if (spans[spans.length - 2] + spans[spans.length - 1] === address) spans[spans.length - 1]++;
    else spans.push(address, 1);
  }
  return spans;
}

/** The original's variables and view, once a number of the frame's writes have been made. */
function memoryAfter(trace: Trace, count: number): Uint8Array {
  const memory = new Uint8Array(RAM_SIZE);
  // The hidden lines are in a ring, where a line stays put while the ends move on. The engine keeps only their order.
  memory[layout.fields.linesToHide.back] = trace.writes
    .slice(0, count)
    .filter(({ field }) => field === 'linesToHide')
    .filter(({ value, previous }) => (value as number[]).length > (previous as number[]).length).length;
  changeMachineState({ memory, seed: 0, palette: [] }, flatState(stateAfterWrites(trace, count)));
  return memory;
}

/** A byte of the engine's dashboard has eight pixels, and so stands for two of the original's. */
function dashboardBytes({ field, index = 0, value, previous }: Write): number[] {
  if (field !== 'dashboard') return [];
  const pixel = 8 * (index % DASHBOARD_PLANE_BYTES);
  const left = screenAddress(pixel % DASHBOARD.width, DASHBOARD.top + Math.floor(pixel / DASHBOARD.width));
  const changed = Number(value) ^ Number(previous);
  return [0xf0, 0x0f].flatMap((mask, half) => (changed & mask ? left + 8 * half : []));
}

/** Cuts a frame into moments, each with an equal share of its calls and writes. */
export function activityIn(trace: Trace, moments: number): Activity[] {
  const places = trace.calls.map(({ order, writesBefore }) => order + writesBefore);
  const cuts = range(moments + 1).map((moment) => {
    const events = Math.round((moment * (trace.calls.length + trace.writes.length)) / moments);
    const calls = bisectRight(places, events - 1);
    return { calls, writes: events - calls, memory: memoryAfter(trace, events - calls) };
  });
  let job = 0;
  return range(moments).map((moment) => {
    const [from, to] = [cuts[moment], cuts[moment + 1]];
    const writes = trace.writes.slice(from.writes, to.writes);
    const calls = [...writes.map(({ call }) => call), ...trace.calls.slice(from.calls, to.calls)];
    const underWay = stackOf(calls[calls.length >> 1]).map(({ name }): string => name);
    job = Math.max(
      job,
      JOBS.findIndex(({ call }) => underWay.includes(call)),
    );
    const code = [...new Set(calls.map((call) => routineOf(call).name))]
      .flatMap(extentsOf)
      .flatMap(({ start, end }) => range(start, end));
    const changed = range(RAM_SIZE).filter((address) => from.memory[address] !== to.memory[address]);
    return { job, spans: spansOf([...code, ...changed, ...writes.flatMap(dashboardBytes)]) };
  });
}
