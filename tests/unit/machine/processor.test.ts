import { expect, test } from 'vitest';
import { assemble } from '../../../engine/machine/assemble.ts';
import { disassemble, instructionText } from '../../../engine/machine/instructions.ts';
import { runProgram } from '../../../engine/machine/record-run.ts';
import { addressesWritten, memoryAt, momentAt, sliceRun } from '../../../engine/machine/run.ts';

const EVERY_MODE = [
  ['ASL A', '0a'],
  ['NOP', 'ea'],
  ['SBC #&0F', 'e90f'],
  ['LDA &70', 'a570'],
  ['LDA &70,X', 'b570'],
  ['LDX &70,Y', 'b670'],
  ['JSR &FFEE', '20eeff'],
  ['STA &0900,X', '9d0009'],
  ['STA &0900,Y', '990009'],
  ['JMP (&0200)', '6c0002'],
  ['EOR (&70,X)', '4170'],
  ['ORA (&70),Y', '1170'],
  ['BNE &2000', 'd0e4'],
];

test('every addressing mode assembles to the 6502’s bytes, and disassembles to the same words', () => {
  const { bytes } = assemble(EVERY_MODE.map(([text]) => text).join('\n'), 0x2000);
  const memory = new Uint8Array(0x10000);
  memory.set(bytes, 0x2000);
  const lines = disassemble(memory, 0x2000, 0x2000 + bytes.length);
  expect(lines.map((line) => [instructionText(line), Buffer.from(line.bytes).toString('hex')])).toEqual(
    EVERY_MODE,
  );
});

test.each(['LDA #256', 'BNE nowhere', 'STA #1', 'lda 1'])('%s is refused', (text) => {
  expect(() => assemble(text, 0x2000)).toThrow();
});

test('a run keeps registers, memory and cycles at every moment', () => {
  const source = `
          LDX #%11      \\ three times
    .loop INC count+1
          DEX
          BNE loop
          LDA #HI(loop)
          RTS`;
  const program = assemble(source, 0x2000, { count: 0x70 });
  expect(program.lines[0].comment).toBe('three times');
  const run = runProgram(program);
  expect(run.length).toBe(12);
  expect(momentAt(run, 12)).toMatchObject({ a: 0x20, x: 0, cycles: 2 + 3 * (5 + 2 + 3) - 1 + 2 + 6 });
  expect([1, 2, 12].map((at) => memoryAt(run, at)[0x71])).toEqual([0, 1, 3]);
  const middle = sliceRun(run, 4, 7);
  expect(momentAt(middle, 3)).toMatchObject({ x: 1, cycles: 10 });
  expect([memoryAt(middle, 0)[0x71], memoryAt(middle, 3)[0x71]]).toEqual([1, 2]);
  expect(addressesWritten(middle, 0, 3)).toEqual([0x71]);
});

test('decimal mode adds as the score needs', () => {
  const run = runProgram(assemble('SED\nCLC\nLDA #&85\nADC #&25\nTAX\nLDA #&09\nADC #0\nCLD\nRTS', 0x2000));
  expect(momentAt(run, run.length)).toMatchObject({ a: 0x10, x: 0x10 });
});

test('a listing that never returns, or meets no instruction, is stopped', () => {
  expect(() => runProgram(assemble('.loop JMP loop', 0x2000))).toThrow('ran wild');
  expect(() => runProgram({ origin: 0x2000, bytes: Uint8Array.of(0xea, 0x02) })).toThrow('stopped at &2001');
});
