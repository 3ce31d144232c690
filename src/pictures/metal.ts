// The pictures of "Down to the metal".

import { range, sum } from 'd3-array';
import { type Spot, vec } from '../../components/kit/vec.ts';
import { assemble } from '../../engine/machine/index.ts';
import { PART_CYCLES } from '../../engine/trace/index.ts';
import { words } from './lettering.ts';
import { block, faces, HEIGHT, INK, type Marks, WIDTH } from './pen.ts';

function onDial(fraction: number, radius: number): Spot {
  const angle = 2 * Math.PI * fraction;
  return vec(WIDTH / 2 + radius * Math.sin(angle), HEIGHT / 2 - radius * Math.cos(angle));
}

/** One frame as a ring, shared out by where its cycles go. */
export function mainLoop(): Marks {
  const colours = [INK.blue, INK.grey, INK.orange, INK.green, INK.gold, INK.purple, INK.red];
  const total = sum(PART_CYCLES, ({ cycles }) => cycles);
  const sectors = PART_CYCLES.map(({ cycles }, index) => {
    const before = sum(PART_CYCLES.slice(0, index), (earlier) => earlier.cycles);
    const fractions = range(31).map((step) => (before + (cycles * step) / 30) / total);
    const outline = [
      ...fractions.map((fraction) => onDial(fraction, 66)),
      ...fractions.toReversed().map((fraction) => onDial(fraction, 40)),
    ];
    return faces([outline], colours[index % colours.length], 1.3);
  });
  return [
    sectors,
    words('1 frame', vec(WIDTH / 2, HEIGHT / 2 + 4), { size: 12, colour: INK.white, align: 0.5 }),
  ];
}

/** The chip, over the bytes of a few instructions. */
export function processor(): Marks {
  const { bytes } = assemble('CLC\nLDA &70\nADC &71\nSTA &70\nRTS', 0);
  const hex = Array.from(bytes, (byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ');
  return [
    range(20).map((pin) => block({ x: 43 + 12 * pin, y: 24, width: 6, height: 84 }, INK.grey)),
    block({ x: 34, y: 34, width: 252, height: 64 }, '#23262b'),
    words('6502', vec(WIDTH / 2, 77), { size: 30, colour: INK.white, align: 0.5 }),
    words(hex, vec(WIDTH / 2, 138), { size: 14, colour: INK.green, align: 0.5 }),
  ];
}
