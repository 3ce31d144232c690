import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  compareFlights,
  differencesBetween,
  explainOutcome,
  framesOnRunner,
} from '../../../engine/machine/compare.ts';
import { changeMachineState, readMachineState } from '../../../engine/machine/memory-fields.ts';
import { whyNotRunnable } from '../../../engine/machine/runnable.ts';
import { Runner } from '../../../engine/machine/runner.ts';
import { screensOf } from '../../../engine/machine/screens.ts';
import { ourPanel } from '../../../engine/render/panel.ts';
import { flatState } from '../../../engine/replay/flat-state.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { crc32 } from '../../../engine/world/checksum.ts';
import { NEW_GAME, PROVING_GROUND, recordedScenario } from '../../conformance/recordings.ts';
import { passingForTheOriginal } from '../files/discs.ts';
import { fileWith, puppetFile, TWO_FRAMES } from './stand-ins.ts';

const digestOf = (state) => createHash('sha256').update(JSON.stringify(state)).digest('hex').slice(0, 8);
const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const blankState = () => ({ memory: new Uint8Array(32_768), seed: 0, palette: [] });

function started(listings, panel?) {
  const runner = new Runner(fileWith(listings), PROVING_GROUND, 1, panel);
  runner.startGame();
  return runner;
}

function outcomeOf(gameFile, scenario, world = ACORNSVILLE) {
  const frames = compareFlights({ gameFile }, world, scenario);
  for (;;) {
    const { done, value } = frames.next();
    if (done) return value;
  }
}

describe('the state in memory', () => {
  const themeWon = () =>
    flatState(new Timeline(PROVING_GROUND, recordedScenario('14-theme-won')).stateAt(562));

  test.each([
    ['a new game', () => NEW_GAME, 'd07ba4f1', '72fd816b'],
    ['a late frame of the Theme', themeWon, '25da76b8', '2895c6a3'],
  ])('of %s lies where the original has it, and reads back', (_, stateOf, digest, checksum) => {
    const machine = blankState();
    changeMachineState(machine, stateOf());
    expect(crc32(machine.memory)).toBe(checksum);
    expect(digestOf(readMachineState(machine))).toBe(digest);
  });

  test('can be changed by index, and at the ends of its ranges', () => {
    const machine = blankState();
    const ends = {
      xPlane: -(2 ** 31),
      xTurn: -1,
      score: 9999,
      fuelUsed: 16383,
      damagedNibbles: [7],
      seed: 2 ** 32 - 1,
    };
    changeMachineState(machine, { ...NEW_GAME, ...ends, linesToHide: [4, 5, 6] });
    changeMachineState(machine, {
      xPoint: { 255: -2 },
      linesToHide: { 1: 9 },
      palette: { 2: 5 },
      canopy: { 3000: 129 },
    });
    const state = readMachineState(machine);
    expect(state).toMatchObject({ ...ends, linesToHide: [4, 9, 6], palette: NEW_GAME.palette.with(2, 5) });
    expect(state.xPoint).toEqual(NEW_GAME.xPoint.with(255, -2));
    expect(atob(state.canopy).charCodeAt(3000)).toBe(129);
  });
});

describe('the runner', () => {
  test('gives the known digests for a program that uses the keys, clock, timer, palette and Delay', () => {
    const runner = started({
      9924: hex('EE 06 42 AD 64 FE 8D F1 44'),
      9933: hex('A9 81 A2 DC A0 FF 20 F4 FF 8E C9 0C 4C 07 28'),
      10247: hex('EE 8F 36 A9 01 A2 70 A0 00 20 F1 FF A5 70 CD 9D 2E F0 ED 8D 9D 2E'),
      10269: hex('A2 00 BD 40 28 20 EE FF E8 E0 06 D0 F5 20 D3 2E 4C C4 26'),
      10304: hex('13 02 07 00 00 00'),
      11987: hex('4C D3 2E'),
      12005: hex('60'),
    });
    const steps = [
      { frames: 2, passes: 3 },
      { frames: 1, keys: ['engine'], set: { mainLoopCounter: 100 } },
    ];
    const rows = Array.from(framesOnRunner(runner, { steps }), (runFrame) => {
      runFrame();
      const state = readMachineState(runner);
      return [
        state.mainLoopCounter,
        state.randomNumbers[0],
        state.pressingT,
        state.hitTimer,
        digestOf(state),
      ];
    });
    expect(rows).toEqual([
      [1, 33, 0, 3, '92d8475f'],
      [2, 1, 0, 6, '75b08fb7'],
      [101, 197, 255, 7, '5370ca23'],
    ]);
    expect(runner.palette).toEqual([0, 1, 7, 7]);
  });

  test('holds RETURN, ignores writes to hardware, and takes no parameter for a command', () => {
    const bytes = [
      22, 19, 31, 19, 19, 25, 19, 1, 2, 0, 0, 23, 0, 0, 0, 19, 1, 2, 0, 0, 0, 10, 65, 19, 0, 4, 0, 0, 0,
    ];
    const runner = started({
      9924: `LDA #129\nLDX #&B6\nLDY #255\nJSR &FFF4\nSTY &70\nSTA OSWRCH
        LDX #0\n.next LDA &3000,X\nJSR OSWRCH\nINX\nCPX #${bytes.length}\nBNE next\nJMP &26C4`,
      12288: bytes,
    });
    runner.runFrame([], 1);
    expect([runner.memory[0x70], runner.memory[0xffee], runner.palette]).toEqual([255, 0x60, [4, 1, 3, 7]]);
  });

  test('clears the points only once the start-up code has run, and never lights the joystick’s lamp', () => {
    const panel = new Uint8Array(3840).fill(255);
    const { memory } = started({ 24064: 'LDA #&60\nSTA &0B00\nJSR &0B00\nJSR OSCLI\nJMP &2698' }, panel);
    expect([0x0b00, 0x7100, 0x7ce4, 0x7fff].map((address) => memory[address])).toEqual([0, 255, 0, 255]);
  });

  test('writes no more of a line table than there are lines', () => {
    const spare = Uint8Array.from([...ACORNSVILLE.lineStartPointId, ...new Array(100).fill(9)]);
    const memoryWith = (world) => crc32(new Runner(fileWith({}), world, 1).memory);
    expect(memoryWith({ ...ACORNSVILLE, lineStartPointId: spare })).toBe(memoryWith(ACORNSVILLE));
  });

  test('takes the original’s world as it is, as the reader of discs does', () => {
    const world = structuredClone(ACORNSVILLE);
    world.maxObjDistance.fill(200);
    expect(() => new Runner(fileWith({}), world, 1)).toThrow('Rule 9');
    expect(() => new Runner(fileWith({}), passingForTheOriginal(world), 1)).not.toThrow();
  });

  test('refuses a world that would wreck the program', () => {
    const world = { ...ACORNSVILLE, objectPoints: ACORNSVILLE.objectPoints.map(() => 100) };
    expect(outcomeOf(fileWith({}), TWO_FRAMES, world).stopped).toMatch(/would wreck the original\. Rule/);
  });
});

describe('the comparison', () => {
  const puppet = puppetFile(TWO_FRAMES);

  test('counts the frames that match, and shows the same canopy on both screens', () => {
    expect(outcomeOf(puppet, TWO_FRAMES)).toEqual({ matched: 2, differences: [] });
    const [first] = compareFlights({ gameFile: puppet, panel: ourPanel() }, ACORNSVILLE, TWO_FRAMES);
    // Our engine has drawn the dials' hands, and the puppet has not.
    first.ours.dashboard.fill(0, 0, 1920).fill(255, 1920);
    const { original, ours } = screensOf(first, ourPanel());
    expect(crc32(original)).toBe(crc32(ours));
    expect(original.subarray(160 * 160).includes(7)).toBe(true);
  });

  test('names the frame and field of a difference', () => {
    const steps = [{ ...TWO_FRAMES.steps[0], frames: 1 }, { frames: 5 }];
    const outcome = outcomeOf(puppet, { seed: 1, steps });
    expect(outcome).toMatchObject({ matched: 1, isTableDamaged: false });
    expect(outcome.differences.map(({ field }) => field)).toContain('thrust');
    expect(explainOutcome(outcome)[0]).toMatch(
      /^Frame 1 differs in \w+(\[\d+\])?: the original has -?\d+, and our engine has/,
    );
  });

  test('sees a change to any one field, and a list that is too long', () => {
    for (const [field, value] of Object.entries(NEW_GAME)) {
      const changed =
        typeof value === 'number' ? value + 1 : Array.isArray(value) ? [...value, 0] : `Z${value.slice(1)}`;
      expect(differencesBetween({ ...NEW_GAME, [field]: changed }, NEW_GAME)).toMatchObject([{ field }]);
    }
  });

  test('explains the damaged table', () => {
    const steps = [...TWO_FRAMES.steps, { frames: 1, set: { damagedNibbles: [7] } }];
    expect(explainOutcome(outcomeOf(puppet, { seed: 1, steps })).at(-1)).toContain('multiplication table');
  });

  test.each([
    ['loops for ever', 'NOP\n.loop JMP loop', /ran wild.*ten million/],
    ['meets no instruction', [0xea, 0x02], /stopped at &26C5/],
  ])(
    'stops a program that %s',
    (_, code, message) => {
      const file = fileWith({ 9924: code });
      expect(explainOutcome(outcomeOf(file, TWO_FRAMES))[0]).toMatch(message);
    },
    60_000,
  );

  test('is only for the known release', () => {
    expect(whyNotRunnable(puppet)).toBeUndefined();
    expect(whyNotRunnable(puppet.with(5, puppet[5] ^ 1))).toContain('gives its world, but it cannot be run');
    expect(whyNotRunnable(undefined)).toContain('does not hold');
  });
});
