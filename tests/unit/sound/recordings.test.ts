// The game's commands and the operating system's registers, against tests/recordings/sound.json.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeEngineSound, Sound } from '../../../engine/game/sound.ts';
import { createGame, replay } from '../../../engine/replay/scenario.ts';
import { CHIRP, Conductor, commandsForNote } from '../../../engine/sound/conductor.ts';
import { dividerFor } from '../../../engine/sound/operating-system.ts';
import { Synthesiser } from '../../../engine/sound/synthesiser.ts';
import { PROVING_GROUND, recordedScenario, SCENARIO_NAMES } from '../../conformance/recordings.ts';

const RECORDED = JSON.parse(readFileSync('tests/recordings/sound.json', 'utf8'));

/** The recording has the bare parameters of SOUND and ENVELOPE. */
function commandOf({ tick, sound, envelope }) {
  if (sound) {
    const [channel, amplitude, pitch, duration] = sound;
    return { tick, sound: { channel: channel - 16, amplitude, pitch, duration } };
  }
  const [pitchChanges, steps, levelChanges, targets] = [
    [2, 5],
    [5, 8],
    [8, 12],
    [12, 14],
  ].map(([from, to]) => envelope.slice(from, to));
  return { tick, define: envelope[0], envelope: { pitchChanges, steps, levelChanges, targets } };
}

function registersOf({ dividers, attenuations, noise }) {
  return Object.fromEntries([
    ...[1, 2, 3].map((channel) => [`divider${channel}`, dividers[channel]]),
    ...attenuations.map((attenuation, channel) => [`attenuation${channel}`, attenuation]),
    ['noise', noise],
  ]);
}

function changesFrom(commands, ticks) {
  const synthesiser = new Synthesiser();
  synthesiser.play(commands);
  const changes = [];
  for (let tick = 0; tick < ticks; tick++) {
    const before = registersOf(synthesiser.chip);
    synthesiser.tick();
    const changed = Object.entries(registersOf(synthesiser.chip)).filter(
      ([name, now]) => now !== before[name],
    );
    if (changed.length > 0) changes.push([tick, Object.fromEntries(changed)]);
  }
  return changes;
}

const caseNamed = (name) => RECORDED.cases.find((each) => each.name === name);

test('the registers start as recorded, and every pitch has its divider', () => {
  expect(registersOf(new Synthesiser().chip)).toEqual(RECORDED.initial);
  expect(Array.from({ length: 256 }, (_, pitch) => dividerFor(pitch, 1))).toEqual(RECORDED.dividers);
});

test.each(RECORDED.cases)('the operating system plays $name', ({ commands, ticks, changes }) => {
  expect(changesFrom([{ define: 2, envelope: CHIRP }, ...commands.map(commandOf)], ticks)).toEqual(changes);
});

test.each(['explosion', 'beep', 'stall', 'crash', 'gunshot', 'touchdown'])(
  'the game’s %s is right',
  (name) => {
    const { ticks, changes } = caseNamed(name);
    expect(changesFrom(commandsForNote(Sound[name]), ticks)).toEqual(changes);
  },
);

test.each([0, 20, 40, 49, 50, 80, 100, 255])('the game’s engine is right at power %i', (power) => {
  const game = Object.assign(createGame(PROVING_GROUND, 1), { engineStatus: 1, thrust: 0, sounds: [] });
  game.velocityP.z = 256 * (power > 127 ? power - 256 : power);
  makeEngineSound(game);
  const { ticks, changes } = caseNamed(`engine, power ${power}`);
  expect(changesFrom(new Conductor().commandsFor(game.sounds), ticks)).toEqual(changes);
});

test.each(SCENARIO_NAMES)('%s makes every sound that the original made', (name) => {
  const conductor = new Conductor();
  const made = [];
  for (const { frame, game } of replay(PROVING_GROUND, recordedScenario(name))) {
    for (const { id, pitch } of conductor.newNotes(game.sounds))
      made.push(id === Sound.enginePitch.id ? [frame, id, pitch] : [frame, id]);
  }
  if (RECORDED.flights[name]) expect(made).toEqual(RECORDED.flights[name]);
  const digest = createHash('sha256').update(JSON.stringify(made)).digest('hex').slice(0, 8);
  expect(digest).toBe(RECORDED.flightDigests[name]);
});
