// released-flights.json is the localStorage of the first release, after flying in its lab in two worlds.

import { expect, test } from 'vitest';
import {
  fileOf,
  flightShelf,
  keepFlight,
  ownershipOf,
  readKept,
} from '../../../components/lab/session/kept-flights.ts';
import { readFlightFile, readScenario, writeFlightFile } from '../../../engine/files/scenario-file.ts';
import { MissingWorldError } from '../../../engine/files/which-world.ts';
import { formatPosition } from '../../../engine/replay/position.ts';
import { formatSubject } from '../../../engine/replay/subject.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { PROVING_GROUND } from '../../conformance/recordings.ts';
import { refusal } from '../files/mangling.ts';
import RELEASED from './released-flights.json';
import { fakeStorage } from './storage.ts';

const KEYS = Object.keys(RELEASED);
const find = (key) => flightShelf.find(key.split(':')[2]);

function sessionOf(kept) {
  const { flight, ...place } = readKept(kept, [ACORNSVILLE]);
  return { ...place, timeline: new Timeline(ACORNSVILLE, flight), own: ownershipOf(kept) };
}

test.each(KEYS)('%s, as the first release stored it, opens whole and saves whole', (key) => {
  fakeStorage(RELEASED);
  const { world, scenario, at, pick, whatIf } = JSON.parse(RELEASED[key]);
  const link = readKept(find(key), [ACORNSVILLE, PROVING_GROUND]);
  expect(link.flight).toEqual({ ...scenario, world });
  expect(formatPosition(link.position)).toBe(at);
  expect(link.selection && formatSubject(link.selection)).toBe(pick);
  expect(link.whatIf).toEqual(whatIf);
  const file = writeFlightFile(fileOf(find(key)));
  expect({ ...readFlightFile(file, ACORNSVILLE, PROVING_GROUND), world }).toEqual(link);
  expect(readScenario(file, ACORNSVILLE, PROVING_GROUND)).toEqual(link.flight);
});

test('a flight of another world waits for it, a damaged one says so, and no number of new ones touches either', () => {
  const before = {
    ...RELEASED,
    'inside-aviator:flight:cut': RELEASED[KEYS[0]].slice(0, 99),
    'inside-aviator:flight:key': RELEASED[KEYS[0]].replace('"fire"', '"jump"'),
  };
  const storage = fakeStorage(before);
  expect(() => readKept(find(KEYS.at(-1)), [ACORNSVILLE])).toThrow(MissingWorldError);
  expect(refusal(() => readKept(flightShelf.find('cut'), [ACORNSVILLE]))).toMatch('damaged');
  expect(refusal(() => readKept(flightShelf.find('key'), [ACORNSVILLE]))).toMatch('"jump"');
  const session = sessionOf(find(KEYS[0]));
  for (let count = 0; count < 20; count++) keepFlight({ ...session, own: { label: { name: 'New' } } });
  expect(flightShelf.all.value).toHaveLength(KEYS.length + 22);
  expect({ ...storage }).toMatchObject(before);
});

test('looking about in a flight that another tab has flown on changes nothing', () => {
  const storage = fakeStorage(RELEASED);
  const [a, b] = [sessionOf(find(KEYS[0])), sessionOf(find(KEYS[0]))];
  b.timeline.append({ frames: 49 });
  keepFlight(b);
  const flownOn = { ...storage };
  keepFlight({ ...a, position: { frame: 2 } });
  expect({ ...storage }).toEqual(flownOn);
  expect(sessionOf(find(KEYS[0])).timeline.length).toBe(a.timeline.length + 49);
});

test('a kept flight holds its edits, and all its inputs though the edits stopped early', () => {
  fakeStorage(RELEASED);
  const edits = { GRAVITY: 'export const GRAVITY = “π”;\n', gone: 'no such name' };
  const whole = sessionOf(find(KEYS[0]));
  const { scenario } = whole.timeline;
  keepFlight({
    ...whole,
    edits,
    inputs: scenario,
    timeline: whole.timeline.branch(2),
    position: { frame: 1 },
  });
  const link = readKept(whole.own.kept, [ACORNSVILLE]);
  expect(link.edits).toEqual(edits);
  expect(link.flight.steps).toEqual(scenario.steps);
  expect(readFlightFile(writeFlightFile(fileOf(whole.own.kept)), ACORNSVILLE).edits).toEqual(edits);
});

test.each([
  ['"at":"soon"', 'at must be a moment'],
  ['"pick":"line.999"', 'pick must be a selection'],
  ['"whatIf":{"frame":1,"set":{"thrust":-1}}', 'whatIf.set.thrust must be'],
])('a file with %s is refused', (field, message) => {
  expect(refusal(() => readScenario(`{"seed":1,"steps":[],${field}}`, ACORNSVILLE))).toMatch(message);
});
