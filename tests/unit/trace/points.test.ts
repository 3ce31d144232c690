import { expect, test } from 'vitest';
import { SHOT_FRAME, shotFlight } from '../../../components/figures/shared/bridge-shot.ts';
import { momentAt } from '../../../components/inspector/moment.ts';
import { isUpToDate, pointsInView } from '../../../components/inspector/point-places.ts';
import { formatCount, formatFeet, formatFrame, formatFrameLabel } from '../../../components/kit/format.ts';
import { cellsOfPoint, lastWrite } from '../../../engine/questions/last-write.ts';
import { traceFrame } from '../../../engine/trace/trace.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

const timeline = shotFlight(ACORNSVILLE);

test('a point’s last writer is the last to write any axis, in this frame or the one before', () => {
  const { writes } = traceFrame(timeline, SHOT_FRAME);
  const lastOfEach = new Map(
    writes.filter(({ field }) => /^[xyz]Point$/.test(field)).map((write) => [write.index, write]),
  );
  const gravity = writes.findLastIndex(({ field, index }) => field === 'yPoint' && index === 252);
  expect(lastWrite(timeline, cellsOfPoint(252), SHOT_FRAME, gravity + 1).write.call.name).toBe('addGravity');
  for (const [point, { field, value }] of lastOfEach) {
    const last = { frame: SHOT_FRAME, write: { field, value } };
    expect(lastWrite(timeline, cellsOfPoint(point), SHOT_FRAME)).toMatchObject(last);
    expect(lastWrite(timeline, cellsOfPoint(point), SHOT_FRAME + 1, 0)).toMatchObject(last);
  }
});

test('a point has no place in the pictures until it has been written, and projected', () => {
  const shownAt = (part) => {
    const moment = momentAt(timeline, { frame: SHOT_FRAME, ...part });
    const inView = pointsInView(moment.trace, moment.call.writesAfter).some(({ id }) => id === 96);
    return { onMap: isUpToDate(moment, 96), inView };
  };
  expect(shownAt({ routine: 'UpdateKeyLogger' })).toEqual({ onMap: false, inView: false });
  expect(shownAt({ part: 3 })).toEqual({ onMap: true, inView: false });
  expect(shownAt({ part: 13 })).toEqual({ onMap: true, inView: true });
});

test('a noun agrees with its number as printed, and the set-up has no number', () => {
  expect([1, -1, 1.2, 0, 2].map((count) => formatCount(count, 'pixel')).join()).toBe(
    '1 pixel,−1 pixel,1 pixel,0 pixels,2 pixels',
  );
  expect([1, 1200].map(formatFeet)).toEqual(['1 foot', '1,200 feet']);
  expect([formatFrame(-1), formatFrameLabel(-1), formatFrameLabel(0)]).toEqual([
    'the game’s set-up',
    'Set-up',
    'Frame 0',
  ]);
});
