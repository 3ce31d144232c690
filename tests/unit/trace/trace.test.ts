import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VIEW } from '../../../engine/game/drawing/screen.ts';
import { findCall } from '../../../engine/questions/find.ts';
import { lastWrite } from '../../../engine/questions/last-write.ts';
import { linesAtPixel, strokesAt } from '../../../engine/questions/pixels.ts';
import { spaceOfWrite, spacesAt } from '../../../engine/questions/spaces.ts';
import { readCell, writeCell } from '../../../engine/replay/cells.ts';
import { formatPosition, parsePosition } from '../../../engine/replay/position.ts';
import { formatSubject, parseSubject } from '../../../engine/replay/subject.ts';
import { Depth, watch } from '../../../engine/trace/probe.ts';
import {
  callAt,
  cellBefore,
  positionOf,
  stackOf,
  stateAfter,
  stateBefore,
  traceFrame,
  writesTo,
} from '../../../engine/trace/trace.ts';
import { flight, recordedFlight, SHOT_FRAME, shotInABank } from './flights.ts';

const timeline = shotInABank();
const trace = traceFrame(timeline, SHOT_FRAME);

test('a frame is the fifteen parts in order, and FireGuns is twelve steps', () => {
  expect(trace.root.name).toBe('MainLoop');
  expect(trace.root.children.map(({ part }) => part)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
  ]);
  expect(callAt(trace, { routine: 'FireGuns' }).children).toHaveLength(12);
});

test('the state can be had at any step', () => {
  const gathered = stateAfter(trace, callAt(trace, { routine: 'gatherAtPlane' }));
  expect([...gathered.object.y.subarray(12, 16)]).toEqual(Array(4).fill(trace.start.plane.y >> 8));
});

test('one cell can be had at any step, and every write knows what it replaced', () => {
  const game = stateBefore(trace, trace.root);
  for (const write of trace.writes) {
    expect(write.previous).toEqual(readCell(game, write));
    writeCell(game, write, write.value);
  }
  const cells = [{ field: 'xPoint', index: 96 }, { field: 'firingStatus' }, { field: 'linesToShow' }];
  for (const call of trace.calls.filter((_, order) => order % 23 === 0)) {
    const state = stateBefore(trace, call);
    for (const cell of cells) expect(cellBefore(trace, call, cell)).toEqual(readCell(state, cell));
  }
});

test('a timeline keeps the two traces that were last asked for', () => {
  const flown = shotInABank();
  const [onShow, earlier] = [traceFrame(flown, 4), traceFrame(flown, 1)];
  expect(traceFrame(flown, 4)).toBe(onShow);
  expect(traceFrame(flown, 2).frame).toBe(2);
  expect(traceFrame(flown, 4)).toBe(onShow);
  // `not.toBe` would go on to compare two whole trees, which takes half a minute.
  expect(traceFrame(flown, 1) === earlier).toBe(false);
});

test('a watcher that names its calls hears of all of those, and of no others', () => {
  const only = new Set(['FireGuns', 'Multiply4x16']);
  const heard = [];
  const game = stateBefore(trace, trace.root);
  watch({ depth: Depth.all, only, enter: (name) => heard.push(name) }, () => timeline.run(game, SHOT_FRAME));
  expect(new Set(heard)).toEqual(only);
  expect(heard).toEqual(trace.calls.map(({ name }) => name).filter((name) => only.has(name)));
});

test('calls and writes know their lines of source', () => {
  const source = readFileSync('engine/game/bullets/fire-guns.ts', 'utf8').split('\n');
  const top = source.findIndex((line) => line.includes('function fireGuns'));
  for (const { name, callerLine } of callAt(trace, { routine: 'FireGuns' }).children) {
    expect(source[top + callerLine]).toContain(`${name}(`);
  }
  expect(source[top + writesTo(trace, { field: 'firingStatus' })[0].line]).toContain('game.firingStatus =');
});

test('every call has a position that leads back to it, through text', () => {
  const crash = traceFrame(flight({ frames: 1, keys: ['quit'] }), 0);
  for (const traced of [trace, crash]) {
    for (const call of traced.calls.filter((_, order) => order % 7 === 0)) {
      expect(callAt(traced, parsePosition(formatPosition(positionOf(traced, call))))).toBe(call);
    }
  }
  expect(formatPosition(positionOf(trace, callAt(trace, { routine: 'FireGuns' })))).toBe('5.1.FireGuns');
});

test.each(['', 'x', '1.16', '1.0', '1.2.3', '1.FireGuns.0', '-2', '1.<b>'])(
  '%j is not a position',
  (text) => {
    expect(parsePosition(text)).toBeUndefined();
  },
);

test('subjects survive being text, and impossible ones are refused', () => {
  for (const text of [
    'line.137',
    'point.255',
    'object.12',
    'cell.firingStatus',
    'cell.zPoint.228',
    'pixel.80.96',
  ]) {
    expect(formatSubject(parseSubject(text))).toBe(text);
  }
  for (const text of [
    'line',
    'point.256',
    'object.1.2',
    'cell.zPoint',
    'cell.seed.0',
    'cell.nothing',
    'pixel.0.0',
    'pixel.9',
  ]) {
    expect(parseSubject(text)).toBeUndefined();
  }
});

test('the last write is found however long ago it was', () => {
  const { frame, write } = lastWrite(timeline, { field: 'zPoint', index: 228 }, 100);
  expect(frame).toBe(SHOT_FRAME);
  expect(
    stackOf(write.call)
      .map(({ name }) => name)
      .slice(0, 3),
  ).toEqual(['SetPointCoords', 'rotateVelocity', 'FireGuns']);

  const beforeTurning = callAt(trace, { routine: 'rotateVelocity' }).writesBefore;
  expect(
    lastWrite(timeline, { field: 'zPoint', index: 228 }, SHOT_FRAME, beforeTurning).write.call.name,
  ).toBe('aimVelocity');
  expect(lastWrite(timeline, { field: 'thrust' }, 100)).toEqual({ by: 'scenario', frame: 0 });
  expect(lastWrite(timeline, { field: 'highScore' }, 100)).toMatchObject({ by: 'game', frame: -1 });
  expect(lastWrite(timeline, { field: 'hitObjectId' }, 100)).toEqual({ by: 'nobody' });
});

test('point 96 passes through every space in the frame of a shot', () => {
  const spaces = writesTo(trace, { field: 'xPoint', index: 96 }).map(spaceOfWrite);
  expect(spaces).toEqual(['map', 'world', 'world', 'plane', 'screen']);
  expect(spacesAt(timeline, SHOT_FRAME, 0)[96]).toBe('unused');
  const later = spacesAt(timeline, 100);
  expect([0, 30, 228, 252, 253, 254, 255].map((point) => later[point])).toEqual([
    'radar',
    'screen',
    'world',
    'world',
    'plane',
    'angles',
    'plane',
  ]);
});

test('a frame begins with the spaces that the one before left', () => {
  const guns = recordedFlight('03-guns');
  for (const frame of [0, 31, 32, 33, 300, 640])
    expect(spacesAt(guns, frame, 0)).toEqual(spacesAt(guns, frame - 1));
});

test('each lit pixel is traced to the lines that lit it', () => {
  const parked = flight({ frames: 9 });
  const drawn = strokesAt(parked, 8);
  const { lineBuffer1, lineBuffer2 } = parked.stateAt(8);
  expect(drawn.map(({ stroke }) => stroke)).toEqual([...lineBuffer1, ...lineBuffer2]);
  for (const { line, stroke } of drawn) expect(linesAtPixel(parked, 8, stroke)).toContain(line);
  expect(linesAtPixel(parked, 8, { x: 80, y: VIEW.top })).toEqual([]);
});

test('the next and previous call are found', () => {
  const shot = { frame: SHOT_FRAME, part: 1, routine: 'FireGuns', occurrence: 1 };
  expect(findCall(timeline, 'FireGuns', { frame: 0 })).toEqual(shot);
  expect(findCall(timeline, 'FireGuns', { frame: 100 }, -1)).toEqual(shot);
  expect(findCall(timeline, 'FireGuns', shot)).toBeUndefined();
  expect(findCall(timeline, 'SetPointCoords', { ...shot, routine: 'SetPointCoords' }).occurrence).toBe(2);
});
