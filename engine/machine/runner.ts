// Runs the reader's own copy of the game. It needs no ROM, video chip or interrupts: only a 6502, and stand-ins for
// the few things that it asks of the operating system.
//
//   const runner = new Runner(gameFile, world, seed);
//   runner.startGame();
//   runner.runFrame(['throttleUp'], 1);
//   readMachineState(runner);
//
// Every address here belongs to one release. `whyNotRunnable` says whether a file is of it.

import { ORIGINAL_WORLD_CHECKSUM } from '../files/index.ts';
import { type Key, POINT_COUNT, type World } from '../game/index.ts';
import { describeFinding, TABLE_NAMES, tableLength, worldChecksum, worldErrors } from '../world/index.ts';
import layout from './memory.json' with { type: 'json' };
import { changeMachineState, type MachineState } from './memory-fields.ts';
import { hexAddress, MachineError, Processor } from './processor.ts';

export const LOAD_ADDRESS = 0x1100;
export const PANEL_ADDRESS = 0x7100;
const ENTRY = 0x5e00;
const START_GAME = 0x2698;
const MAIN_LOOP = 0x26c4;
/** Delay only waits, for millions of cycles, so it is sent straight to its RTS. */
const DELAY = { start: 0x2ed3, end: 0x2ee5 };
const PREVIOUS_TIME = 0x2e9d;
/** The game flies by joystick if this byte of the screen is lit. */
const JOYSTICK_LAMP = 0x7ce4;
const TIMER = 0xfe64;
const [OSWRCH, OSWORD, OSBYTE, OSCLI] = [0xffee, 0xfff1, 0xfff4, 0xfff7];
const RTS = 0x60;

const READ_KEY = 129;
const READ_CLOCK = 1;
/** It counts as always held, so that nothing waits for it. */
const RETURN_KEY = 0xb6;
/** In hundredths of a second: what the idle loop waits for. */
const FRAME_TIME = 9;
const SET_COLOUR = 19;
/** How many more bytes belong to those commands to the screen that have any. */
const PARAMETER_COUNTS: Record<number, number | undefined> = { 19: 5, 22: 1, 23: 9, 25: 5, 31: 2 };

/** The longest frame that we have seen took 805,000 cycles. */
const MOST_INSTRUCTIONS = 10_000_000;

export class Runner implements MachineState {
  readonly processor = new Processor((address) => (address === TIMER ? this.#readTimer() : undefined));
  readonly memory = this.processor.memory;
  seed: number;
  palette = [0, 1, 3, 7];
  readonly #panel?: Uint8Array;
  #heldKeys: number[] = [];
  #passesLeft = 0;
  /** A command to the screen that is waiting for more bytes. */
  #command: number[] = [];

  /** Loads the game, lets it move itself into place, and gives it the world. `panel` is the dashboard's picture. */
  constructor(gameFile: Uint8Array, world: World, seed: number, panel?: Uint8Array) {
    // The rules describe the original's world, so it is not held to them.
    const [error] = worldChecksum(world) === ORIGINAL_WORLD_CHECKSUM ? [] : worldErrors(world);
    if (error) throw new MachineError(`This world would wreck the original. ${describeFinding(error)}`);
    this.seed = seed;
    this.#panel = panel;
    this.memory.set(gameFile, LOAD_ADDRESS);
    for (const entry of [OSWRCH, OSWORD, OSBYTE, OSCLI]) this.memory[entry] = RTS;
    Object.assign(this.processor.registers, { p: ENTRY, s: 0xf8 });
    this.#runTo(START_GAME);
    // Not before now: until StartGame, some of these bytes were code.
    const zeros = new Array(POINT_COUNT).fill(0);
    changeMachineState(this, { xPoint: zeros, yPoint: zeros, zPoint: zeros });
    for (const name of TABLE_NAMES) {
      // A line table may have entries to spare, which would run on into whatever follows it.
      const used = world[name].subarray(0, tableLength(name, world.numberOfLines[0]));
      this.memory.set(used, layout.world[name].start);
    }
  }

  /** Sets up the first game. `watch` is called before each instruction. */
  startGame(watch?: () => void): void {
    this.#runTo(MAIN_LOOP, watch);
  }

  runFrame(keys: Iterable<Key>, passes: number, watch?: () => void): void {
    this.#heldKeys = Array.from(keys, (key) => layout.keys[key]);
    this.#passesLeft = passes;
    this.#runTo(MAIN_LOOP, watch);
  }

  /** Runs at least one instruction, and stops before the one at `address`. */
  #runTo(address: number, watch?: () => void): void {
    const { processor } = this;
    const { registers } = processor;
    for (let count = 0; count < MOST_INSTRUCTIONS; count++) {
      watch?.();
      if (registers.p >= OSWRCH) this.#standIn();
      else if (registers.p === DELAY.start) registers.p = DELAY.end;
      processor.step();
      if (registers.p === address) return;
    }
    throw new MachineError(
      `The program ran wild, and was stopped at ${hexAddress(registers.p)} after ten million instructions.`,
    );
  }

  /** Does the operating system's job. The RTS at its entry is then run like any other. */
  #standIn(): void {
    const { registers } = this.processor;
    const { p, a, x, y } = registers;
    if (p === OSBYTE && a === READ_KEY && y === 255) {
      registers.x = x === RETURN_KEY || this.#heldKeys.includes(x) ? 255 : 0;
      registers.y = registers.x;
    } else if (p === OSWORD && a === READ_CLOCK) {
      this.#readClock(x + 256 * y);
    } else if (p === OSWRCH) {
      this.#writeToScreen(a);
    } else if (p === OSCLI && this.#panel) {
      this.memory.set(this.#panel, PANEL_ADDRESS);
      this.memory[JOYSTICK_LAMP] = 0;
    }
  }

  /** Time stands still until the idle loop has had its passes. */
  #readClock(block: number): void {
    const time = (this.memory[PREVIOUS_TIME] + (--this.#passesLeft <= 0 ? FRAME_TIME : 0)) & 255;
    for (const [offset, byte] of [time, 0, 0, 0, 0].entries()) this.processor.write(block + offset, byte);
  }

  /** Only the palette is changed. Text and lines must not be drawn, since they would alter the canopy. */
  #writeToScreen(byte: number): void {
    this.#command.push(byte);
    const [command, logical, physical] = this.#command;
    if (this.#command.length <= (PARAMETER_COUNTS[command] ?? 0)) return;
    if (command === SET_COLOUR) this.palette[logical & 3] = physical;
    this.#command = [];
  }

  /** The engine's generator, written again so that a comparison owes nothing to the code that it tests. */
  #readTimer(): number {
    const once = this.seed ^ (this.seed << 13);
    const twice = once ^ (once >>> 17);
    this.seed = (twice ^ (twice << 5)) >>> 0;
    return this.seed & 255;
  }
}
