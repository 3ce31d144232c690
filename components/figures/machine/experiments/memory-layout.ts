// What is in each of the 32,768 bytes while the game runs. Only the build uses this: the figure is given the result.

import {
  extentsOf,
  type Label,
  PIECES,
  RAM_SIZE,
  VARIABLE_LABELS,
} from '../../../../engine/machine/index.ts';
import layout from '../../../../engine/machine/memory.json' with { type: 'json' };
import { findField } from '../../../../engine/replay/index.ts';
import { SCREEN_START } from '../../shared/screen-address.ts';

export type Kind = 'code' | 'screen' | 'tables' | 'variables' | 'world' | 'other';

/** It runs up to the next one. `page` is a routine's name, which has a capital, or a variable's. */
export type Item = readonly [start: number, kind: Kind, name: string, page?: string];

const DASHBOARD_START = 0x7100;

type Claim = Label & { readonly kind: Kind; readonly page?: string };

const UNLABELLED: readonly Claim[] = [
  { start: 0x0090, end: 0x0100, kind: 'other', name: 'The operating system' },
  { start: 0x01e3, end: 0x0200, kind: 'variables', name: 'The stack' },
  { start: 0x0200, end: 0x0400, kind: 'other', name: 'The operating system' },
  { start: 0x0800, end: 0x0900, kind: 'other', name: 'The operating system' },
  { start: SCREEN_START, end: DASHBOARD_START, kind: 'screen', name: 'canopy', page: 'canopy' },
  { start: DASHBOARD_START, end: RAM_SIZE, kind: 'screen', name: 'dashboard', page: 'dashboard' },
];

/** The tables of ready-made answers. Each leads to the routine that it serves. */
export const ARITHMETIC_TABLES: readonly (readonly [names: RegExp, routine: string])[] = [
  [/^(timesTable|shift4|(low|high)Nibble)/, 'Multiply8x8'],
  [/^sin(Lo|Hi)$/, 'Sine16Bit'],
  [/^division/, 'DivideScaled'],
];
const OTHER_TABLES =
  /^(colour[12]|keyTable|soundData|envelopeData|explode(To|From)|groupStart|scaleFactor|dialQuadrant|indicator(Base|Min|Max))|Lookup|DeltaMax|Text$|[aA]lienScore$/;

function claimOfVariable(label: Label): Claim {
  const [, routine] = ARITHMETIC_TABLES.find(([names]) => names.test(label.name)) ?? [];
  if (routine || OTHER_TABLES.test(label.name)) return { ...label, kind: 'tables', page: routine };
  const field = label.name.replace(/(Lo|Hi|Top|Bot)$/, '').replace(/^lineBuffer[A-Z]$/, 'lineBuffer1');
  return { ...label, kind: 'variables', page: findField(field)?.name };
}

/** Where two overlap, the later has the byte. */
function allClaims(): Claim[] {
  const routines = new Set(PIECES.filter(({ startUp }) => !startUp).map(({ name }) => name));
  return [
    ...UNLABELLED,
    ...VARIABLE_LABELS.filter(({ startUp }) => !startUp).map(claimOfVariable),
    ...Object.entries(layout.world).map(
      ([name, { start, count }]): Claim => ({ name, start, end: start + count, kind: 'world', page: name }),
    ),
    ...[...routines].flatMap(extentsOf).map((label): Claim => ({ ...label, kind: 'code', page: label.name })),
  ];
}

/** In order of address, with no gaps. */
export function memoryItems(): Item[] {
  const owners = new Array<Claim | undefined>(RAM_SIZE).fill(undefined);
  for (const claim of allClaims()) owners.fill(claim, claim.start, claim.end);
  return owners.flatMap((owner, address): Item[] => {
    if (address > 0 && owner === owners[address - 1]) return [];
    if (!owner) return [[address, 'other', 'Unnamed']];
    return [owner.page ? [address, owner.kind, owner.name, owner.page] : [address, owner.kind, owner.name]];
  });
}
