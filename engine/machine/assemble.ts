// Just enough of an assembler for short listings of our own, written as the BBC Micro's would have them.
//
//   .loop  LDA table+1,X   \ a comment
//          AND #%00001111
//          STA (pointer),Y
//          BNE loop
//
// An operand adds and subtracts names and numbers (12, &0C, %1100), and may be wrapped in LO() or HI().

import { ADDRESSING, type Addressing, instructionAt, type ListingLine, opcodeOf } from './instructions.ts';

export interface Program {
  readonly origin: number;
  readonly bytes: Uint8Array;
  readonly lines: readonly ListingLine[];
  /** The names that it was given, and its own labels. */
  readonly names: Readonly<Record<string, number>>;
}

const LINE = /^(?:\.(\w+))?\s*(?:([A-Z]{3})\b\s*([^\\]*?))?\s*(?:\\\s*(.*))?$/;
const EXPRESSION = /^(?:(LO|HI)\(([\w&%+-]+)\)|([\w&%+-]+))$/;

/** NaN while a name in it is unknown. */
function evaluate(expression: string, names: Program['names']): number {
  const [, half, wrapped, bare] = EXPRESSION.exec(expression) ?? [];
  const terms = (wrapped ?? bare).split(/(?=[+-])/);
  const sum = terms.reduce((total, term) => {
    const word = term.replace(/^[+-]/, '');
    const value = names[word] ?? Number(word.replace('&', '0x').replace('%', '0b'));
    return term.startsWith('-') ? total - value : total + value;
  }, 0);
  if (!half) return sum;
  return half === 'LO' ? sum % 256 : Math.floor(sum / 256);
}

/** What is left of an operand without a mode's punctuation, if it is written in that mode. */
function expressionIn(operand: string, mode: Addressing): string | undefined {
  const [before, after] = ADDRESSING[mode];
  if (mode === 'implied' || mode === 'accumulator') return operand === before ? '' : undefined;
  if (operand === 'A' || !operand.startsWith(before) || !operand.endsWith(after)) return undefined;
  const expression = operand.slice(before.length, operand.length - after.length);
  return EXPRESSION.test(expression) ? expression : undefined;
}

/** The shortest opcode that can do it. A label that is still to come is taken not to be in the zero page. */
function chooseOpcode(mnemonic: string, operand: string, names: Program['names']): [number, string] {
  const fitting = Array.from({ length: 256 }, (_, byte) => ({ byte, ...opcodeOf(byte) })).flatMap(
    (opcode) => {
      const expression = opcode.mnemonic === mnemonic ? expressionIn(operand, opcode.mode) : undefined;
      if (expression === undefined) return [];
      const isTooSmall = opcode.mode.startsWith('zeroPage') && !(evaluate(expression, names) < 256);
      return isTooSmall ? [] : { ...opcode, expression };
    },
  );
  // The core also knows some undocumented twins of NOP and SBC. The documented ones are these.
  const [best] = fitting.sort((a, b) => a.size - b.size || Math.abs(a.byte - 0xe9) - Math.abs(b.byte - 0xe9));
  if (!best) throw new Error(`The 6502 has no instruction "${mnemonic} ${operand}".`);
  return [best.byte, best.expression];
}

export function assemble(source: string, origin: number, given: Program['names'] = {}): Program {
  const names = { ...given };
  const placed = [];
  let end = origin;
  let label: string | undefined;
  for (const text of source.split('\n')) {
    const match = LINE.exec(text.trim());
    if (!match) throw new Error(`Cannot assemble "${text.trim()}".`);
    const [, newLabel, mnemonic, operand, comment] = match;
    if (newLabel) names[newLabel] = end;
    label = newLabel ?? label;
    if (!mnemonic) continue;
    const [byte, expression] = chooseOpcode(mnemonic, operand.replaceAll(' ', ''), names);
    placed.push({ address: end, byte, expression, label, comment });
    label = undefined;
    end += opcodeOf(byte).size;
  }

  const memory = new Uint8Array(end);
  const lines = placed.map(({ address, byte, expression, label, comment }): ListingLine => {
    const { mode, size } = opcodeOf(byte);
    memory[address] = byte;
    if (size > 1) {
      const value = evaluate(expression, names) - (mode === 'relative' ? address + 2 : 0);
      const least = mode === 'relative' ? -128 : 0;
      if (!(value >= least && value < least + 256 ** (size - 1)))
        throw new Error(`The operand "${expression}" is unknown, or out of range.`);
      memory.set([value, value >> 8].slice(0, size - 1), address + 1);
    }
    return { ...instructionAt(memory, address), name: expression || undefined, label, comment };
  });
  return { origin, bytes: memory.slice(origin), lines, names };
}
