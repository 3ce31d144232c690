import { expect, test } from 'vitest';
import { faultWords } from '../../../components/editor/verdict.ts';
import { EditedTimeline, Withheld } from '../../../engine/editing/edited-timeline.ts';
import { editables, patched } from '../../../engine/editing/sources.ts';
import { trustedEngine } from '../../../engine/editing/trusted.ts';
import { strokesAt } from '../../../engine/questions/pixels.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { traceFrame } from '../../../engine/trace/trace.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import {
  digestOf,
  PROVING_GROUND,
  recordedDigests,
  recordedScenario,
  SCENARIO_NAMES,
} from '../../conformance/recordings.ts';
import { localSandbox } from './sandboxed.ts';

const sandbox = localSandbox();
const SHOT = {
  seed: 1,
  steps: [
    { frames: 2, passes: 60, set: midAir({ x: 50500, y: 500, z: 15000 }) },
    { frames: 1, keys: ['fire'] },
    { frames: 5, keys: ['rollRight'] },
  ],
};
const fly = (edits, scenario = SHOT) => EditedTimeline.fly(sandbox, edits, ACORNSVILLE, scenario);
const digests = (timeline) => Array.from(timeline.play(), ({ game }) => digestOf(game));
/** Frame 2 is the first to call it. The body starts on line 2. */
const bullets = (body, before = '') => ({
  updateBullets: `${before}export function updateBullets(game: Game): void {\n${body}\n}`,
});
const faultOf = (edits) =>
  fly(edits).then(
    ({ fault }) => fault,
    ({ fault }) => fault,
  );

function outline({ calls, writes }) {
  return {
    calls: calls.map(({ name, kind, part, args, result, callerLine, writesAfter }, order) => [
      name,
      kind,
      part,
      order && callerLine,
      writesAfter,
      JSON.stringify([args, result]),
    ]),
    // A whole table can be written in one go, and its fields then have no order.
    writes: writes
      .map(({ field, index, value, previous, line, call }) => [
        field,
        index,
        value,
        previous,
        line,
        call.order,
      ])
      .sort(([a], [b]) => a.localeCompare(b)),
  };
}

// The interpreter takes minutes over all 21,832 frames, so those are left to the slow tests.
const FRAMES = 40;

test.each(SCENARIO_NAMES)('with no edit, the sandbox gives the recorded digests of %s', async (name) => {
  const recorded = recordedDigests(name).slice(0, FRAMES);
  const { scenario } = new Timeline(PROVING_GROUND, recordedScenario(name)).branch(recorded.length);
  expect(digests(await EditedTimeline.fly(sandbox, {}, PROVING_GROUND, scenario))).toEqual(recorded);
});

test('a frame with the most passes is not taken for an endless loop', async () => {
  expect((await fly({}, { seed: 1, steps: [{ ...SHOT.steps[0], passes: 255 }] })).fault).toBeUndefined();
});

test('an edit finds its declaration by a name that nothing else in the game has', () => {
  const names = editables().map(({ name }) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('every declaration, given back as an edit, changes nothing', () => {
  const original = digests(new Timeline(ACORNSVILLE, SHOT));
  const all = editables();
  expect(all.length).toBeGreaterThan(400);
  for (let first = 0; first < all.length; first += 64) {
    const edits = Object.fromEntries(all.slice(first, first + 64).map(({ name, text }) => [name, text]));
    expect(digests(new Timeline(ACORNSVILLE, SHOT, trustedEngine(edits)))).toEqual(original);
  }
});

test('a function, a constant and a table apply together, in the sandbox as in the build', async () => {
  const edits = {
    ...bullets('game.score = DOUBLE + FULL_TANK;', 'const DOUBLE = 2 * MUZZLE_SPEED;\n'),
    MUZZLE_SPEED: 'export const MUZZLE_SPEED = 100;',
    LEFT_TAIL_START: patched('LEFT_TAIL_START', ['x: -10', 'x: -50']).after,
  };
  const [edited, original] = [await fly(edits), new Timeline(ACORNSVILLE, SHOT)];
  expect(edited.stateAt(2).score).toBe(265);
  expect(edited.stateAt(2).object.x[12]).toBeLessThan(original.stateAt(2).object.x[12] - 30);
  expect(digests(edited)).toEqual(digests(new Timeline(ACORNSVILLE, SHOT, trustedEngine(edits))));
});

test('what is seen inside an unedited frame is what the native engine shows', async () => {
  const [edited, original] = [await fly({}), new Timeline(ACORNSVILLE, SHOT)];
  expect(() => traceFrame(edited, 2)).toThrow(Withheld);
  for (const frame of [5, -1, 0, 2])
    expect(outline(await edited.ask(() => traceFrame(edited, frame)))).toEqual(
      outline(traceFrame(original, frame)),
    );
  expect(await edited.ask(() => strokesAt(edited, 4))).toEqual(strokesAt(original, 4));
});

test('an edit with variables of its own is scrubbed, branched and traced at its own lines', async () => {
  const timeline = await fly(
    bullets('calls++;\n[game.score, game.highScore] = [calls, calls / 2];', 'let calls = 0; '),
  );
  expect([6, 2, 4].map((frame) => timeline.stateAt(frame).highScore)).toEqual([2.5, 0.5, 1.5]);
  for (const frame of [6, 3]) {
    const { writes } = await timeline.ask(() => traceFrame(timeline, frame));
    const { value, line, call } = writes.find(({ field }) => field === 'score');
    expect([value, line, call.name]).toEqual([frame - 1, 2, 'UpdateBullets']);
  }
  const branch = timeline.branch(4);
  await branch.extend([{ frames: 1 }]);
  await timeline.extend([{ frames: 1, keys: ['dive'] }]);
  expect([branch.stateAt(4).score, timeline.stateAt(8).score]).toEqual([3, 7]);
  expect(timeline.scenario.steps).toEqual([...SHOT.steps, { frames: 1, keys: ['dive'] }]);
});

test.each([
  ['renames the game', 'function updateBullets(g) {\nwrap16(1);\ng.score = 7;\n}', 2],
  ['is an arrow', 'const updateBullets = (game) => { game.score = 7; };', 0],
])('an edit that %s keeps its place in a trace', async (_, updateBullets, expected) => {
  const timeline = await fly({ updateBullets });
  const { writes } = await timeline.ask(() => traceFrame(timeline, 2));
  const { line, call } = writes.find(({ field }) => field === 'score');
  expect([call.name, line]).toEqual(['UpdateBullets', expected]);
});

test('a write at an index that is undefined is a write to no entry', async () => {
  const timeline = await fly(bullets('game.point.y[LEFT_HEAD.speed] = 3;\ngame.point.y[7] = 3;'));
  const { writes } = await timeline.ask(() => traceFrame(timeline, 2));
  expect(writes.filter(({ call }) => call.name === 'UpdateBullets').map(({ index }) => index)).toEqual([7]);
});

test('a frame that runs out of time before it runs out of jumps is stopped at its line', async () => {
  const edits = bullets("wrap16(1);\nfor (let i = 0; i < 1e6; i++) 'x'.repeat(300).split('');");
  const { fault } = await EditedTimeline.fly(localSandbox(1000), edits, ACORNSVILLE, SHOT);
  expect(fault).toMatchObject({ kind: 'time', line: 3 });
});

test('a trace that misses a write is withheld', async () => {
  const timeline = await fly(bullets("Reflect.set(game, 'score', 7);"));
  expect(timeline.stateAt(2).score).toBe(7);
  await expect(timeline.ask(() => traceFrame(timeline, 2))).rejects.toThrow('cannot be followed');
});

test('there is no network, storage, page or clock, and chance is the same every time', async () => {
  const names =
    'fetch XMLHttpRequest WebSocket importScripts postMessage self window document localStorage indexedDB process require Date performance setTimeout';
  const edits = bullets(`const all = Function('return this')();
    game.score = 1 + '${names}'.split(' ').filter((name) => name in all).length;
    game.highScore = Math.random();`);
  const [first, second] = [(await fly(edits)).stateAt(5), (await fly(edits)).stateAt(5)];
  expect([first.score, first.highScore]).toEqual([1, second.highScore]);
});

test.each([
  ['\nlet x = ;', { kind: 'edit', line: 3 }],
  ['let a;\nlet a;', { kind: 'edit', line: 3 }],
  ['\n\nmisspelt(game);', { kind: 'error', line: 4, frame: 2, message: "'misspelt' is not defined." }],
  ['\naddPointToObject(undefined, 1, 1);', { kind: 'error', line: 3 }],
  ['game.score++;\nconst { x } = TRAIL_ENDS[9];', { kind: 'error', line: 3 }],
  ['game.score++;\n\nfor (const x of null);', { kind: 'error', line: 4 }],
  ['throw "<b>no</b>"', { kind: 'error', message: '<b>no</b>.' }],
  ['for (;;) try { while (true); } catch {}', { kind: 'time', name: 'updateBullets', frame: 2 }],
  ['const all = []; for (;;) all.push(new Uint8Array(1e6));', { kind: 'memory' }],
  ['game.score++;\nwhile (true) {}', { kind: 'time', line: 3 }],
  ['wrap16(1);\n\nfor (let i = 0; i < 9; i--) game.score = 1;', { kind: 'time', line: 4 }],
  ['updateBullets(game);', { kind: 'recursion' }],
  ['JSON.parse("[".repeat(1e6));', { kind: 'recursion' }],
  [
    'game.plane = { x: 0, y: NaN, z: 0 };',
    { kind: 'output', message: expect.stringContaining('game.plane.y is no longer a number') },
  ],
  ['game.damagedNibbles.push(...Array(2000).fill(6));', { kind: 'output' }],
  ["print(game, 0, 0, 'x'.repeat(5000));", { kind: 'output' }],
  ['game.events.push({ twoWay: true, x: 60000 });', { kind: 'output' }],
  ["JSON.stringify = () => '[null, 1]';", { kind: 'output' }],
  ["JSON.stringify = () => ' '.repeat(1e6);", { kind: 'output' }],
])('%j ends in a plain fault', async (body, fault) => {
  expect(await faultOf(bullets(body))).toMatchObject(fault);
});

test.each([
  ['// It’s “fine” here.\nprint(game, 0, 0, “two words”);', 3, 'Type " in its place'],
  ['print(game, 0, 0, ‘hi’);', 2, "Type ' in its place"],
  ['game.score++;\r\n\r\ngame.score −= 3;', 4, 'Type - in its place'],
  ['game.score = 3 × 2;', 2, 'Type * in its place'],
  ['game.score\u200b = 3;', 2, 'invisible character'],
  ['```ts\ngame.score = 3;\n```', 2, 'not part of the code'],
  ['if (game.score) {\ngame.score = 3;', 4, 'a { without its }'],
  ['game.score = wrap16(3));', 2, 'a ) without its ('],
  ['console.log(game.score);', 2, 'no console here'],
  ['game.highScore++;\ngame.score = 0 / 0;\ngame.highScore++;', 3, 'game.score must be a number'],
  ['game.point.x[9]++;\ngame.plane.y -= game.gravity;', 3, 'is set to NaN'],
  ['\n\ngame.firingStatus = Shot.None;', 4, 'is set to undefined'],
  ['game.score = "3";', 2, 'is set to "3"'],
  ['game.score = 2 ** 40;', 2, 'at most 32 bits'],
  ['LEFT_HEAD.velocity.y -= 3;', 2, 'not an object, is used as if'],
  ['yPoint[228] -= 3;', 2, 'it is game.point.y'],
  ['for (const end of TRAIL_ENDS) {\nMUZZLE_SPEED = 3;\nwrap16(1);\nif (end) wrap16(2);\n}', 3, 'read-only'],
  ['const g = 1;\nwrap16(1);\ng = 2;\nwrap16(1);\nwrap16(1);', 4, 'read-only'],
  ['const g = 1;\nwrap16(1);\ng++;\nwrap16(1);\nwrap16(1);', 4, 'read-only'],
  ['const g = 1;\nif (g) {\ng += 2;\nwrap16(1);\n}\nwrap16(1);', 4, 'read-only'],
  ['wrap16(1);\ngame.score = g;\nconst g = 1;', 3, 'not initialized'],
  ['wrap16(1);\nfor (const i = 0; i < 3; i++) {\nwrap16(1);\n}', 3, 'read-only'],
  ['wrap16(1);\ng = 1;\nwrap16(1);', 3, 'not defined'],
  ['game.score();', 2, 'called that is not a function'],
])('the mistake in %j is named, at its line', async (body, line, words) => {
  expect(await faultOf(bullets(body))).toMatchObject({ line, message: expect.stringContaining(words) });
});

test('an edit that breaks the game’s own code is told where', async () => {
  const fault = await faultOf({ LEFT_HEAD: 'const LEFT_HEAD = null;' });
  expect(faultWords(fault)).toMatch(/^Stopped in the game’s own \w+, in frame 2: cannot read property/);
});

test('an edit can use a name that another module keeps to itself', async () => {
  const timeline = await fly({
    ...bullets('game.score = LOWEST_WING_DROP;'),
    LOWEST_WING_DROP: 'const LOWEST_WING_DROP = 41;',
  });
  expect(timeline.stateAt(2).score).toBe(41);
});

test('the frames before a fault are kept, and the sandbox works after it', async () => {
  expect(await fly(bullets('throw new Error("no")'))).toHaveLength(2);
  expect(await fly({})).toHaveLength(8);
});

test.each([
  [{ gone: 'const gone = 1;' }, 'nothing called gone'],
  [{ MUZZLE_SPEED: 'const SPEED = 1;' }, 'must still declare it'],
  [{ MUZZLE_SPEED: "import 'x';\nconst MUZZLE_SPEED = 1;" }, 'needs no imports'],
  [{ MUZZLE_SPEED: ' '.repeat(20_001) }, 'limit of 20,000 characters'],
])('an edit that cannot be applied says why (%#)', async (edits, message) => {
  expect(await faultOf(edits)).toMatchObject({ kind: 'edit', message: expect.stringContaining(message) });
});
