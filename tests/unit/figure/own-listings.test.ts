// Each listing of "The 6502" is run on the core, and held against the engine's function for the same job.

import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { ADDING, SIZE } from '../../../components/figures/6502/experiments/adding.ts';
import { programOf, recordedRun } from '../../../components/figures/6502/experiments/listing.ts';
import { NIBBLES } from '../../../components/figures/6502/experiments/nibbles.ts';
import { PLOTTING } from '../../../components/figures/6502/experiments/plotting.ts';
import { LINE, REWRITING } from '../../../components/figures/6502/experiments/rewriting.ts';
import { recordListing, runListing } from '../../../components/figures/6502/experiments/run-listing.ts';
import { sourceLinesIn } from '../../../components/figures/6502/experiments/scraps.ts';
import { BANKED_AT, TIMER } from '../../../components/figures/6502/experiments/timer.ts';
import { SPEED_BYTES, WIDE_NUMBERS } from '../../../components/figures/6502/experiments/wide-numbers.ts';
import { blankGame } from '../../../components/kit/blank-game.ts';
import { initialState } from '../../../components/kit/figure/fields.ts';
import { clipLine } from '../../../engine/game/drawing/clipping.ts';
import { drawCanopyLine } from '../../../engine/game/drawing/lines.ts';
import { lightPixel, placeOf, VIEW } from '../../../engine/game/drawing/screen.ts';
import { adjustVelocity } from '../../../engine/game/flight/motion.ts';
import { multiply8x8 } from '../../../engine/game/maths/multiply.ts';
import { low, wrap24 } from '../../../engine/game/maths/numbers.ts';
import { readTimer, setRandomNumber } from '../../../engine/game/random.ts';
import { canopyIn } from '../../../engine/machine/memory-fields.ts';
import { Processor } from '../../../engine/machine/processor.ts';
import { StatusFlag } from '../../../engine/machine/registers.ts';
import { memoryAt, momentAt } from '../../../engine/machine/run.ts';
import { rowOf } from '../../../engine/render/picture.ts';

const LISTINGS = {
  adding: ADDING,
  'wide-numbers': WIDE_NUMBERS,
  nibbles: NIBBLES,
  plotting: PLOTTING,
  rewriting: REWRITING,
  timer: TIMER,
};

function finish(listing, inputs) {
  const run = runListing(listing, inputs);
  return memoryAt(run, run.length);
}

/** A listing that can be called again and again, without the cost of recording it. */
function loaded(listing, readHardware?) {
  const processor = new Processor(readHardware);
  const { memory, registers } = processor;
  const { origin, bytes } = programOf(listing);
  memory.set(bytes, origin);
  listing.prepare(memory, initialState(listing.inputs));
  function call() {
    Object.assign(registers, { p: origin, s: 0xf0 });
    processor.cycles = 0;
    while (registers.s <= 0xf0) processor.step();
    return processor.cycles;
  }
  return { memory, call };
}

test('adding gives the low byte of the product, and first carries at the eleventh addition', () => {
  for (const count of range(1, 21))
    expect(finish(ADDING, { count })[ADDING.names.product]).toBe(low(multiply8x8(count, SIZE)));
  const run = runListing(ADDING, { count: 12 });
  expect(range(run.length).find((step) => momentAt(run, step).flags & StatusFlag.C)).toBe(44);
  expect(momentAt(run, 44).a).toBe(low(11 * SIZE));
});

test('the three-byte sum is AdjustVelocity', () => {
  const { memory, call } = loaded(WIDE_NUMBERS);
  const game = blankGame();
  for (const speed of [0, -1, 0xff, 0x14ffc0, -0x150000, 0x7fffff, -0x800000]) {
    for (const force of [...range(-200, 201, 7), -32768, -16385, 16384, 32767]) {
      memory.set([force, force >> 8], WIDE_NUMBERS.names.forceLow);
      for (const [place, address] of SPEED_BYTES.entries()) memory[address] = speed >> (8 * place);
      call();
      game.velocity.x = speed;
      adjustVelocity(game, { x: force, y: 0, z: 0 });
      expect(wrap24(SPEED_BYTES.reduceRight((sum, at) => 256 * sum + memory[at], 0))).toBe(game.velocity.x);
    }
  }
});

test('the nibbles give Multiply8x8 for every pair of bytes, always in the same time', () => {
  const { memory, call } = loaded(NIBBLES);
  const { first, low, high } = NIBBLES.names;
  const times = new Set();
  const wrong = range(65536).filter((pair) => {
    memory.set([pair >> 8, pair], first);
    times.add(call());
    return 256 * memory[high] + memory[low] !== multiply8x8(pair >> 8, pair & 255);
  });
  expect([wrong, times.size]).toEqual([[], 1]);
}, 120_000);

test('plotting lights the pixel that the engine lights, in every row and column of the view', () => {
  const { memory, call } = loaded(PLOTTING);
  const { canopy } = blankGame();
  for (const y of range(VIEW.bottom, VIEW.top + 1)) {
    const x = VIEW.left + ((37 * y) % 152);
    memory.set([x, rowOf(y)], PLOTTING.names.column);
    call();
    lightPixel(canopy, 1, placeOf(x, y));
  }
  expect(canopyIn(memory)).toEqual(canopy);
});

test.each([
  ['erase', 1, 'erase'],
  ['red', 1, 'draw'],
  ['yellow', 2, 'draw'],
])('rewritten for the job "%s", the loop is DrawCanopyLine', (job, plane, action) => {
  const run = runListing(REWRITING, { job });
  const game = blankGame();
  game.canopy.set(canopyIn(run.memory));
  const end = (row) => ({ x: LINE.column, y: rowOf(row), behind: false });
  drawCanopyLine(game, clipLine(end(LINE.row), end(LINE.row + LINE.length - 1), false), plane, action);
  expect(game.canopy).not.toEqual(canopyIn(run.memory));
  expect(canopyIn(memoryAt(run, run.length))).toEqual(game.canopy);
});

test('the ring fills as SetRandomNumber fills it, given the same readings', () => {
  const game = blankGame();
  let reading = 0;
  const { memory, call } = loaded(TIMER, () => reading);
  const { ring, slot } = TIMER.names;
  memory.set([game.randomPointer, ...game.randomNumbers], slot);
  for (let frame = 0; frame < 25; frame++) {
    reading = readTimer({ ...game });
    call();
    setRandomNumber(game);
    expect([memory[slot], ...memory.subarray(ring, ring + 12)]).toEqual([
      game.randomPointer,
      ...game.randomNumbers,
      0,
    ]);
  }
});

test('the first reading of the timer can be anything, and the second follows from it', () => {
  const ends = range(256).map((delay) => finish(TIMER, { delay }));
  expect(new Set(ends.map((end) => end[BANKED_AT])).size).toBe(256);
  expect(new Set(ends.map((end) => low(end[BANKED_AT] - end[TIMER.names.again]))).size).toBe(1);
});

test('the run in the HTML is the core’s, and each figure can step to the end of its longest', () => {
  const files = import.meta.glob('../../../components/figures/6502/*.tsx', { eager: true });
  const figures = Object.values(files).flatMap((file) => file.declaration ?? []);
  for (const [id, listing] of Object.entries(LISTINGS)) {
    const opening = initialState(listing.inputs);
    const [recorded, live] = [recordedRun(listing, recordListing(listing)), runListing(listing, opening)];
    expect(Buffer.compare(recorded.memory, live.memory), id).toBe(0);
    expect({ ...recorded, memory: null }).toEqual({ ...live, memory: null });
    const extremes = Object.entries(listing.inputs).flatMap(([name, { min, max, initial }]) =>
      [min ?? initial, max ?? initial].map(
        (value) => runListing(listing, { ...opening, [name]: value }).length,
      ),
    );
    expect(figures.find((figure) => figure.id === id).fields.step.max, id).toBe(Math.max(...extremes));
  }
});

test('only whole lines of BASIC are read, with their keywords spelt out', () => {
  const line = (number, text) => [
    13,
    number >> 8,
    number & 255,
    text.length + 4,
    ...Buffer.from(text, 'latin1'),
  ];
  const bytes = [
    65,
    ...line(100, 'TXA:\x80#3'),
    ...line(110, 'LD\0\0'),
    ...line(2317, '\x84A#1'),
    ...line(2320, 'RTS'),
  ];
  expect(sourceLinesIn(Uint8Array.from(bytes))).toEqual(['100 TXA:AND#3', '2317 ORA#1']);
});
