// The disassembler: bytes to instructions.

import instructionModule from '6502.ts/lib/machine/cpu/Instruction.js';
import { classIn } from './commonjs.ts';

const CoreInstruction: typeof instructionModule = /* @__PURE__ */ classIn(instructionModule);

/** The ways of giving an operand, in the order of the core's numbers, with what is written before and after it. */
export const ADDRESSING = {
  implied: ['', ''],
  immediate: ['#', ''],
  zeroPage: ['', ''],
  absolute: ['', ''],
  indirect: ['(', ')'],
  relative: ['', ''],
  zeroPageX: ['', ',X'],
  absoluteX: ['', ',X'],
  indirectX: ['(', ',X)'],
  zeroPageY: ['', ',Y'],
  absoluteY: ['', ',Y'],
  indirectY: ['(', '),Y'],
  accumulator: ['A', ''],
} as const;

export type Addressing = keyof typeof ADDRESSING;

const MODES = Object.keys(ADDRESSING) as Addressing[];
const SHIFTS = ['ASL', 'LSR', 'ROL', 'ROR'];
/** The core numbers the 56 documented operations first. */
const DOCUMENTED = 56;

export interface Opcode {
  /** `???` for a byte that is no documented instruction. */
  readonly mnemonic: string;
  readonly mode: Addressing;
  readonly size: number;
}

export interface Instruction extends Opcode {
  readonly address: number;
  readonly bytes: readonly number[];
  /** The number or address that it is given. For a branch, where it leads. */
  readonly operand?: number;
}

/** An instruction, with the words that a listing puts around it. */
export interface ListingLine extends Instruction {
  /** The name of this address. */
  readonly label?: string;
  /** What to call the operand in place of its number, and where that leads. */
  readonly name?: string;
  readonly href?: string;
  readonly comment?: string;
  /** The addresses of those of its bytes that the program rewrites. */
  readonly rewritten?: readonly number[];
}

export function opcodeOf(byte: number): Opcode {
  const entry = CoreInstruction.opcodes[byte];
  if (entry.operation >= DOCUMENTED) return { mnemonic: '???', mode: 'implied', size: 1 };
  const mnemonic = CoreInstruction.OperationMap[entry.operation].toUpperCase();
  const mode = MODES[entry.effectiveAddressingMode];
  const isOnA = mode === 'implied' && SHIFTS.includes(mnemonic);
  return { mnemonic, mode: isOnA ? 'accumulator' : mode, size: entry.getSize() };
}

export function instructionAt(memory: Uint8Array, address: number): Instruction {
  const opcode = opcodeOf(memory[address]);
  const bytes = [...memory.subarray(address, address + opcode.size)];
  const [, low, high = 0] = bytes;
  if (opcode.size === 1) return { ...opcode, address, bytes };
  const operand =
    opcode.mode === 'relative' ? (address + 2 + ((low << 24) >> 24)) & 0xffff : low + 256 * high;
  return { ...opcode, address, bytes, operand };
}

/** The instructions from `start` up to, but not including, `end`. */
export function disassemble(memory: Uint8Array, start: number, end: number): Instruction[] {
  const instructions: Instruction[] = [];
  for (let address = start; address < end; address += instructions[instructions.length - 1].size)
    instructions.push(instructionAt(memory, address));
  return instructions;
}

/** An operand as it is written, in three pieces so that the middle one can be a link: `(`, `P`, `),Y`. */
export function operandText({ mode, size, operand, name }: ListingLine): [string, string, string] {
  const [before, after] = ADDRESSING[mode];
  if (operand === undefined) return [before, '', after];
  const digits = size === 3 || mode === 'relative' ? 4 : 2;
  return [before, name ?? `&${operand.toString(16).toUpperCase().padStart(digits, '0')}`, after];
}

export function instructionText(line: ListingLine): string {
  return `${line.mnemonic} ${operandText(line).join('')}`.trim();
}
