// Programs of our own that stand where the game's file would, for unit tests and browser tests alike.

import { crc32 } from 'node:zlib';
import { TABLE_PLACES } from '../../../engine/files/game-file.ts';
import { readTimer } from '../../../engine/game/random.ts';
import { assemble } from '../../../engine/machine/assemble.ts';
import { changeMachineState } from '../../../engine/machine/memory-fields.ts';
import { flatState } from '../../../engine/replay/flat-state.ts';
import { replay } from '../../../engine/replay/scenario.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

const LOAD = 0x1100;
const NAMES = { script: 0x70, target: 0x72, reads: 0x60, colours: 0x61, OSWRCH: 0xffee, OSCLI: 0xfff7 };

/** A file of zeros with some listings in it, by address. Left to itself, it goes straight to the main loop. */
export function fileWith(listings) {
  const file = new Uint8Array(19_785);
  const all = { 24064: 'JMP &2698', 9880: 'JMP &26C4', ...listings };
  for (const [address, code] of Object.entries(all))
    file.set(typeof code === 'string' ? assemble(code, +address, NAMES).bytes : code, +address - LOAD);
  return file;
}

/** Gives a file a world, and last bytes that make its checksum the known release's, by running the CRC backwards. */
export function passingForTheGame(file, world = ACORNSVILLE) {
  let wanted = ~0x6b5d981c;
  for (let bit = 0; bit < 32; bit++) wanted = wanted < 0 ? ((wanted ^ 0xedb88320) << 1) | 1 : wanted << 1;
  new DataView(file.buffer).setInt32(file.length - 4, wanted ^ ~crc32(file.subarray(0, -4)), true);
  for (const [name, [offset]] of Object.entries(TABLE_PLACES)) file.set(world[name], offset);
  return file;
}

/** Each frame: copies runs of bytes (count, address, bytes) until a count of 0; reads the timer; sets the palette. */
const PUPPET = `
  .frame   JSR &247F
  .run     JSR next
           TAX
           BEQ timer
           JSR next
           STA target
           JSR next
           STA target+1
  .copy    JSR next
           STA (target),Y
           INC target
           DEX
           BNE copy
           BEQ run
  .timer   LDX reads
  .read    LDA &FE64
           DEX
           BNE read
  .colour  LDA #19
           JSR OSWRCH
           TXA
           JSR OSWRCH
           LDA colours,X
           LDY #4
  .pad     JSR OSWRCH
           LDA #0
           DEY
           BNE pad
           INX
           CPX #4
           BNE colour
           JMP frame
  .next    LDY #0
           LDA (script),Y
           INC script
           BNE done
           INC script+1
  .done    RTS`;

/** Where FireGuns would be: 143 bytes. A call runs 14 instructions in 47 cycles. */
const GUNS = `
           LDX #2
           LDA &0CF1
           NOP
           NOP
  .loop    STA &77,X
           DEX
           BNE loop
           JSR &4B4A
           RTS
           STA &0960
           ${'NOP\n'.repeat(124)}`;

function runsBetween(before, after) {
  const script = [];
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    let end = at + 1;
    while (end % 128 !== 0 && [0, 1, 2].some((ahead) => before[end + ahead] !== after[end + ahead])) end++;
    script.push(end - at, at & 255, at >> 8, ...after.subarray(at, end));
    at = end - 1;
  }
  return [...script, 0];
}

/** A program that knows nothing of flying, but recites our engine's states for a few frames of one scenario. */
export function puppetFile(scenario, world = ACORNSVILLE) {
  const state = { memory: new Uint8Array(0x8000), seed: scenario.seed, palette: [] };
  state.memory.set(passingForTheGame(fileWith({}), world).subarray(0, -4), LOAD);
  // The start-up code lies in the canopy, so all of it has to be written over.
  state.memory.fill(0xaa, 0x5e00, 0x5e49);
  const timer = { seed: scenario.seed };
  const script = [];
  for (const { frame, game } of replay(world, scenario)) {
    const before = state.memory.slice();
    // Whatever the scenario sets is written by the runner, so it has to be written over.
    if (frame === 0) changeMachineState({ ...state, memory: before }, scenario.steps[0].set ?? {});
    changeMachineState(state, flatState(game));
    let reads = 0;
    for (; timer.seed !== game.seed; reads++) readTimer(timer);
    state.memory.set([reads, ...game.palette], NAMES.reads);
    script.push(...runsBetween(before, state.memory));
  }
  if (LOAD + script.length > 0x2400) throw new Error(`A script of ${script.length} bytes does not fit.`);
  const start = 'JSR OSCLI\nLDA #0\nSTA script\nLDA #&11\nSTA script+1\nJMP &2698';
  const listings = {
    [LOAD]: script,
    9343: GUNS,
    9924: PUPPET,
    19274: 'NOP\nRTS',
    24064: start,
  };
  return passingForTheGame(fileWith(listings), world);
}

export const TWO_FRAMES = { seed: 1, steps: [{ frames: 2, keys: ['throttleUp'], set: { score: 1234 } }] };
