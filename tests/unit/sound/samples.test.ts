// What comes out of the loudspeaker, measured.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sound } from '../../../engine/game/sound.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { FIRST_NOISE_BITS, shiftNoise } from '../../../engine/sound/chip.ts';
import { Conductor, commandsForNote } from '../../../engine/sound/conductor.ts';
import { renderSound } from '../../../engine/sound/synthesiser.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';

const RATE = 44_100;
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, sample), 0);
const risesIn = (samples) => samples.filter((sample, at) => sample > 0 && samples[at - 1] === 0).length;
const millisecondsOf = (samples) => (1000 * samples.findLastIndex((sample) => sample > 0)) / RATE;
const heard = (notes, seconds) => renderSound(new Conductor().commandsFor(notes), seconds, RATE);

const dive = new Timeline(ACORNSVILLE, {
  seed: 1,
  steps: [{ frames: 60, keys: ['dive'], set: midAir({ x: 51000, y: 500, z: 14000 }) }],
});

test.each([
  [0, 29],
  [20, 36],
  [50, 53],
  [100, 110],
])('at power %i the engine gives %i pulses a second, 20 dB down', (power, pulses) => {
  const pitch = { ...Sound.enginePitch, pitch: 80 + power, wobble: Math.max(1, 50 - power) };
  const samples = heard([pitch, Sound.engineVoice], 2);
  expect(Math.abs(risesIn(samples) / 2 - pulses)).toBeLessThan(1.1);
  expect(peakOf(samples)).toBeCloseTo(0.1);
});

test('the beep is 694 Hz for 340 ms', () => {
  const samples = heard([Sound.beep], 1);
  expect(risesIn(samples) / 0.34).toBeCloseTo(694, -1);
  expect(millisecondsOf(samples)).toBeCloseTo(340, -1);
});

test.each([0, 20])('the engine drones on when a flight in mid-air is heard from frame %i', (frame) => {
  const lastSecond = heard(dive.stateAt(frame).sounds, 2).subarray(RATE);
  expect(risesIn(lastSecond)).toBeGreaterThan(55);
  expect(risesIn(lastSecond)).toBeLessThan(90);
});

test('a crash bangs for 590 ms, and leaves silence', () => {
  const conductor = new Conductor();
  let commands = [];
  for (const { game, ending } of dive.play()) {
    commands = conductor.commandsFor(game.sounds);
    if (ending) break;
  }
  const samples = renderSound(commands, 2, RATE);
  expect(peakOf(samples)).toBeCloseTo(10 ** -0.2);
  expect(risesIn(samples)).toBeGreaterThan(800);
  expect(millisecondsOf(samples)).toBeCloseTo(590, -1);
});

test.each([
  [Sound.engineVoice, 15],
  [Sound.crash, 32767],
])('noise %# repeats after the right number of shifts', ({ pitch }, period) => {
  let shifts = 1;
  for (let bits = shiftNoise(FIRST_NOISE_BITS, pitch); bits !== FIRST_NOISE_BITS; shifts++)
    bits = shiftNoise(bits, pitch);
  expect(shifts).toBe(period);
});

test('any note that edited code could make gives samples within range', () => {
  const number = fc.oneof(
    fc.integer({ min: -20, max: 20 }),
    fc.double({ min: -65535, max: 65535, noNaN: true }),
  );
  const fields = { channel: number, amplitude: number, pitch: number, duration: number, wobble: number };
  const isInRange = (note) =>
    renderSound(commandsForNote(note), 0.03, RATE).every((sample) => sample >= 0 && sample <= 1);
  fc.assert(fc.property(fc.record(fields, { requiredKeys: [] }), isInRange), { seed: 1 });
});
