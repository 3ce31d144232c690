// The original's routines as listings, disassembled from the reader's file. Its memory would not do: the start-up
// code is overwritten there, and the program changes its own instructions.

import { disassemble, type Instruction, type ListingLine } from './instructions.ts';
import {
  entryOf,
  labelsAt,
  OUTSIDE_LABELS,
  PIECES,
  type Piece,
  piecesOf,
  VARIABLE_LABELS,
} from './labels.ts';
import { LOAD_ADDRESS } from './runner.ts';

/** The bytes of its own code that the program rewrites. */
const REWRITES = [
  {
    why: 'ModifyDrawRoutine rewrites this, to choose a plane or to erase',
    bytes: [
      0x1248, 0x125d, 0x1324, 0x1326, 0x1343, 0x1345, 0x1366, 0x1409, 0x1417, 0x1418, 0x1419, 0x1449, 0x1454,
      0x146b, 0x1476,
    ],
  },
  {
    why: 'DrawCanopyLine rewrites this, for the line’s direction',
    bytes: [0x131b, 0x1320, 0x1364, 0x136a, 0x136b, 0x1374, 0x137a, 0x1422, 0x1425, 0x1426, 0x142f, 0x1435],
  },
  { why: 'ApplyAerodynamics rewrites this, to turn the rounding off and on', bytes: [0x1d47] },
];

const LABELS = [...PIECES, ...VARIABLE_LABELS, ...OUTSIDE_LABELS];

export interface NamedAddress {
  /** Such as `xPointLo+96`. */
  readonly text: string;
  /** The routine or variable that holds it. */
  readonly holder: string;
  readonly isCode: boolean;
  readonly address: number;
}

/** The file's bytes, at the addresses where they run. Two blocks travel at its far end, and are moved down. */
export function placeGameFile(gameFile: Uint8Array): Uint8Array {
  const memory = new Uint8Array(0x10000);
  memory.set(gameFile, LOAD_ADDRESS);
  memory.copyWithin(0x0d00, 0x5800, 0x5c00);
  memory.copyWithin(0x0b00, 0x5c00, 0x5e00);
  return memory;
}

export function nameAddress(address: number, isStartUp = false): NamedAddress | undefined {
  const labels = labelsAt(LABELS, address, isStartUp);
  if (labels.length === 0) return undefined;
  const [label] = labels;
  const isCode = PIECES.includes(label);
  const offset = address - (isCode ? entryOf(label.name) : label.start);
  // One byte has two names, and two uses.
  const names = labels.map(({ name }) => name).join('/');
  return { text: `${names}${offset > 0 ? '+' : ''}${offset || ''}`, holder: label.name, isCode, address };
}

/** A line is named if it begins the routine or one of its parts, or if one of the routine's own jumps leads to it. */
function labelIn(piece: Piece, address: number, isTarget: boolean): string | undefined {
  const { start, entry = start, part = 1, startUp } = piece;
  if (address !== entry && !isTarget) return undefined;
  const name = nameAddress(address, startUp)?.text;
  return address === entry && part > 1 ? `${name}, part ${part}` : name;
}

function isJump({ mode, mnemonic }: Instruction): boolean {
  return mode === 'relative' || mnemonic === 'JMP' || mnemonic === 'JSR';
}

/** `placed` is from `placeGameFile`. `linkTo` says where a named operand leads. */
export function listRoutine(
  placed: Uint8Array,
  routine: string,
  linkTo?: (named: NamedAddress) => string | undefined,
): ListingLine[] {
  const code = piecesOf(routine).flatMap((piece) =>
    disassemble(placed, piece.start, piece.end).map((instruction) => ({ piece, instruction })),
  );
  const targets = new Set(code.map(({ instruction }) => isJump(instruction) && instruction.operand));
  return code.map(({ piece, instruction }) => {
    const { address, size, mode, operand } = instruction;
    const named =
      operand === undefined || mode === 'immediate' ? undefined : nameAddress(operand, piece.startUp);
    const isOwn = (byte: number): boolean => byte >= address && byte < address + size;
    const rewrites = REWRITES.filter(({ bytes }) => bytes.some(isOwn));
    return {
      ...instruction,
      label: labelIn(piece, address, targets.has(address)),
      name: named?.text,
      href: named && linkTo?.(named),
      rewritten: rewrites.flatMap(({ bytes }) => bytes.filter(isOwn)),
      comment: rewrites.map(({ why }) => why).join('. '),
    };
  });
}
