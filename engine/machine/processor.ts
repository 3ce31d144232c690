// A 6502 with 64 KB of memory, run an instruction at a time.
//
//   const processor = new Processor();
//   processor.memory.set([0xa9, 0x2a], 0x2000); // LDA #42
//   processor.registers.p = 0x2000;
//   processor.step(); // registers.a is now 42, and cycles is 2

import { Core } from './core.ts';
import type { Registers } from './registers.ts';

/** The top half of the BBC Micro's addresses is ROM and hardware, so writing there changes no memory. */
export const RAM_SIZE = 0x8000;

/** The core's `executionState` when one instruction is over and the next has not begun. */
const BETWEEN_INSTRUCTIONS: number = 1;

/** A program that cannot go on. The message is for the reader. */
export class MachineError extends Error {}

export function hexAddress(address: number): string {
  return `&${address.toString(16).toUpperCase().padStart(4, '0')}`;
}

export class Processor {
  readonly memory = new Uint8Array(0x10000);
  readonly registers: Registers;
  cycles = 0;
  onWrite?: (address: number, value: number) => void;
  readonly #core: Core;

  /** `readHardware` may answer a read from above the RAM. Looking in `memory` never disturbs it. */
  constructor(readHardware?: (address: number) => number | undefined) {
    const { memory } = this;
    const read = (address: number): number =>
      address < RAM_SIZE ? memory[address] : (readHardware?.(address) ?? memory[address]);
    const write = (address: number, value: number): void => this.write(address, value);
    this.#core = new Core({
      read,
      readWord: (address) => read(address) | (read((address + 1) & 0xffff) << 8),
      peek: (address) => memory[address],
      write,
      poke: write,
    });
    this.registers = this.#core.state;
    this.#core.setInvalidInstructionCallback(() => {
      throw new MachineError(
        `The program was stopped at ${hexAddress(this.registers.p)}, where there is no valid instruction.`,
      );
    });
    // A new processor spends seven cycles on its reset.
    this.step();
    this.cycles = 0;
  }

  write(address: number, value: number): void {
    if (address >= RAM_SIZE) return;
    this.memory[address] = value;
    this.onWrite?.(address, value);
  }

  /** Runs one instruction. */
  step(): void {
    const core = this.#core;
    do {
      core.cycle();
      this.cycles++;
    } while (core.executionState !== BETWEEN_INSTRUCTIONS);
  }
}
