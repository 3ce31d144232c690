// How long a link is, and how quickly links and files are opened or refused.

import { zipSync } from 'fflate';
import { Bench } from 'tinybench';
import { InputError } from '../../engine/files/input-error.ts';
import { readLabLink } from '../../engine/files/link-reader.ts';
import { writeLabLink } from '../../engine/files/link-writer.ts';
import { readWorld } from '../../engine/files/world-file.ts';
import type { Scenario } from '../../engine/replay/scenario.ts';
import { Timeline } from '../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../engine/world/checksum.ts';
import { tenBusyMinutes } from '../unit/files/busy-flight.ts';
import { aviatorDisc } from '../unit/files/discs.ts';

function tenMinutesLink(frames: number) {
  return writeLabLink({ flight: tenBusyMinutes(frames), world: worldChecksum(ACORNSVILLE) });
}

function refuse(bytes: Uint8Array) {
  try {
    readWorld(bytes);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

console.table(
  [5, 2, 1].map((frames) => ({
    'frames between changes of key': frames,
    characters: tenMinutesLink(frames).length,
  })),
);

const link = tenMinutesLink(2);
const flightIn = (address: string) => readLabLink(address, ACORNSVILLE)?.flight as Scenario;
const zippedDisc = zipSync({ 'aviator.ssd': aviatorDisc(ACORNSVILLE) });
const tooLarge = zipSync({ zeros: new Uint8Array(2 ** 25) }, { level: 1 });
const noise = new Uint8Array(2 ** 24).map((_, index) => Math.imul(index, 0x9e3779b1) >>> 24);

const bench = new Bench({ iterations: 5, warmupIterations: 1, time: 200, throws: true })
  .add('read a link of ten minutes', () => flightIn(link))
  .add('read it and fly to its end', () => new Timeline(ACORNSVILLE, flightIn(link)).stateAt(6000))
  .add('read a zipped disc', () => readWorld(zippedDisc))
  .add('refuse a zip of 32 MB', () => refuse(tooLarge))
  .add('search 16 MB in vain', () => refuse(noise));
await bench.run();
console.table(
  bench.tasks.map(({ name, result }) => ({ name, 'median ms': Number(result.latency.p50.toFixed(2)) })),
);
