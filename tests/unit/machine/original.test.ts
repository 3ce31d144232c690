import { describe, expect, test } from 'vitest';
import { assemble } from '../../../engine/machine/assemble.ts';
import { instructionText } from '../../../engine/machine/instructions.ts';
import { extentsOf, PIECES } from '../../../engine/machine/labels.ts';
import { locateCall, recordOriginalFrame } from '../../../engine/machine/original-call.ts';
import { listRoutine, nameAddress, placeGameFile } from '../../../engine/machine/original-listing.ts';
import { momentAt, sliceRun } from '../../../engine/machine/run.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { fileWith } from './stand-ins.ts';

describe('the disassembly', () => {
  const NAMES = [...new Set(PIECES.map(({ name }) => name))];
  const nops = () => new Uint8Array(19_785).fill(0xea);

  test('covers 13,643 bytes in 152 routines, and marks the 28 that are rewritten', () => {
    const lines = NAMES.flatMap((name) => listRoutine(placeGameFile(nops()), name));
    expect([NAMES.length, lines.length, lines.flatMap(({ rewritten }) => rewritten).length]).toEqual([
      152, 13_643, 28,
    ]);
    expect(NAMES.filter((name) => extentsOf(name).length > 1)).toEqual([
      'AddTempToPoint',
      'CheckFlyingSkills',
    ]);
  });

  test.each([
    ['SetupScreen', 0x0b00, 0x4000, 'LDA loadDashboard+1', 'JSR DrawCanopy'],
    ['ProjectPoint', 0x0d01, 0x3a00, 'LDA yPointHi+71', 'JSR yPointHi+106'],
    ['FireGuns', 0x247f, -0x1100, 'LDA yPointHi+71', 'JSR yPointHi+106'],
    ['Entry', 0x5e00, -0x1100, 'LDA loadDashboard+1', 'JSR DrawCanopy'],
  ])('finds %s in the file, and names what was in memory when it ran', (name, address, shift, ...texts) => {
    const file = nops();
    file.set(assemble('LDA &0B47\nJSR &0B6A\nLDA #&70', address).bytes, address + shift);
    const lines = listRoutine(placeGameFile(file), name).slice(0, 3);
    expect(lines.map(instructionText)).toEqual([...texts, 'LDA #&70']);
    expect(lines[0]).toMatchObject({ address, label: name });
  });

  test('labels each line that a jump leads to with the name that the jump gives it', () => {
    const file = nops();
    file.set(assemble('NOP\n.loop DEX\nBNE loop\nLDA &1A69\nJMP &4B8C', 0x1a67).bytes, 0x1a67 - 0x1100);
    const lines = listRoutine(placeGameFile(file), 'AddTempToPoint');
    expect(lines.flatMap(({ label }) => label ?? [])).toEqual([
      'AddTempToPoint',
      lines[2].name,
      `${lines[4].name}, part 2`,
    ]);
  });

  test('names an address by what holds it', () => {
    const addresses = [0x70, 0x2486, 0x0e69, 0x0e66, 0x4290, 0x0ce6, 0xfff4, 0x7ce4, 0x5e10];
    expect(addresses.map((address) => nameAddress(address)?.text)).toEqual([
      ...['P', 'FireGuns+7', 'DivideScaled', 'DivideScaled-3', 'CheckFlyingSkills+76', 'alien/objCount'],
      ...['OSBYTE', 'row29_char20_4', undefined],
    ]);
  });
});

describe('a call of the original', () => {
  // Two calls of SetPointCoords make one and two of Multiply8x8. That loops to its own start, and ends in another routine.
  const gameFile = fileWith({
    9924: 'INC &70\nJSR &1D8D\nJSR &1D8D\nJMP &26C4',
    7565: 'LDX #2\nJSR &1821\nLDA &71\nBEQ once\nLDX #3\nJSR &1821\n.once EOR #1\nSTA &71\nRTS',
    6177: '.top DEX\nBNE top\nJMP &1902',
    6402: 'RTS',
  });
  const recording = recordOriginalFrame({ gameFile }, ACORNSVILLE, { seed: 1, steps: [{ frames: 9 }] }, 2);
  const run = [1, 2, 3].map(() => recording.next().value).at(-1);

  function call(name, ...children) {
    const made = { name, kind: 'routine', children };
    for (const child of children) child.parent = made;
    return made;
  }
  const multiply = () => call('Multiply8x8');
  const NO_WRITES = { writes: [] };

  test('is found in its frame, and timed until the stack rises', () => {
    expect(run.memory[0x70]).toBe(2);
    const wanted = multiply();
    call('MainLoop', call('SetPointCoords', multiply()), call('SetPointCoords', multiply(), wanted));
    const { from, to, isCertain } = locateCall(run, NO_WRITES, wanted);
    expect([isCertain, momentAt(run, from).x]).toEqual([true, 3]);
    expect(momentAt(sliceRun(run, from, to), to - from).cycles).toBe(3 * 5 - 1 + 3 + 6);
  });

  test('is marked as a guess where the two programs differ, and not invented where there is none', () => {
    const [extra, absent] = [multiply(), call('FireGuns')];
    call(
      'MainLoop',
      call('SetPointCoords', multiply(), extra),
      call('SetPointCoords', multiply(), multiply()),
      absent,
    );
    expect([locateCall(run, NO_WRITES, extra).isCertain, locateCall(run, NO_WRITES, absent)]).toEqual([
      false,
      undefined,
    ]);
  });

  /** Our calls of a routine come first to last, and those of this frame in whatever order it likes. */
  function located(frame, routines, ours, recording = NO_WRITES) {
    const gameFile = fileWith({ 9924: `${frame}\nJMP &26C4`, ...routines });
    const run = recordOriginalFrame({ gameFile }, ACORNSVILLE, { seed: 1, steps: [{ frames: 1 }] }, 0).next()
      .value;
    call('MainLoop', ...ours);
    return ours.map((each) => momentAt(run, locateCall(run, recording, each).from));
  }

  test('is known by its arguments, in registers or in the zero page, when the original takes another order', () => {
    const frame = [31, 21, 11].map((a) => `LDX #${a}\nLDA #${a + 1}\nSTA &72\nJSR &1821`).join('\n');
    const ours = [11, 21, 31].map((a) => Object.assign(multiply(), { args: [a, a + 1] }));
    expect(located(frame, { 6177: 'RTS' }, ours).map(({ x }) => x)).toEqual([11, 21, 31]);
  });

  test('is known by what it writes to the state', () => {
    const frame = 'LDX #15\n.next JSR &257B\nDEX\nCPX #11\nBNE next';
    const objects = [12, 13, 14, 15];
    const writes = objects.map((index) => ({ field: 'yObject', index, value: 0x1234 }));
    const ours = objects.map((_, nth) =>
      Object.assign(call('AddPointToObject'), { writesBefore: nth, writesAfter: nth + 1 }),
    );
    const routines = { 9595: 'LDA #&34\nSTA &4428,X\nLDA #&12\nSTA &44A0,X\nRTS' };
    expect(located(frame, routines, ours, { writes }).map(({ x }) => x)).toEqual(objects);
  });

  test('keeps its place in the order against one byte that is there by chance', () => {
    const ours = [8, 7].map((a) => Object.assign(multiply(), { args: [a] }));
    const moments = located('LDX #7\nJSR &1821\nLDX #8\nJSR &1821', { 6177: 'RTS' }, ours);
    expect(moments.map(({ x }) => x)).toEqual([7, 8]);
  });
});
