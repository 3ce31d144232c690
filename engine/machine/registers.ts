export interface Registers {
  a: number;
  x: number;
  y: number;
  /** The stack pointer. */
  s: number;
  /** The program counter. */
  p: number;
  flags: number;
}

export const StatusFlag = { N: 128, V: 64, D: 8, I: 4, Z: 2, C: 1 } as const;
