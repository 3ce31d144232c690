import { expect, test } from 'vitest';
import { probe, watch } from '../../../engine/trace/probe.ts';
import { spy } from '../../../engine/trace/spy.ts';
import { instrumentModule } from '../../../src/build/instrument.ts';

/** Instruments a module that declares `run`, and gives that function. */
function load(source) {
  const code = instrumentModule(source, 'engine/game/example.ts');
  expect(code.split('\n')).toHaveLength(source.split('\n').length);
  return new Function('$imported', '$spy', `${code.replace(/import .*?';/g, '')};return run`)(probe, spy);
}

function newGame() {
  return { a: 1, b: 2, plane: { x: 0, y: 0 }, table: new Uint8Array(4), list: [7] };
}

test.each([
  ['game.a = 5', ['game.a']],
  ['[game.a, game.b] = [game.b, game.a]', ['game.a', 'game.b']],
  ['({ x: game.a, y: [game.table[2] = 3] } = { x: 4, y: [] })', ['game.a', 'table.2']],
  ['Object.assign(game.plane, { x: 1, y: 2 })', ['plane.x', 'plane.y']],
  ['let i = 0; game.table[i++] = 1; game.a = i', ['table.0', 'game.a']],
  ['game.table[game.a] = (() => game.a++)()', ['game.a', 'table.1']],
  ['if (game.a++ > 0) game.b--; else game.b++', ['game.a', 'game.b']],
  ['game.a = game.b = 0', ['game.b', 'game.a']],
  ['game.a ||= 4; game.plane.x ||= 4', ['plane.x']],
  ['for (game.a of [3, 4]);', ['game.a', 'game.a']],
  ['[0, 1].forEach((i) => (game.table[i] = 9))', ['table.0', 'table.1']],
  ['rows: for (const i of [0, 1]) { game.table[i] = 1; continue rows; }', ['table.0', 'table.1']],
  ['return game.list.pop()', ['list']],
  ["game.list['push'](1)", ['list']],
  ['game.table.fill(1, 2)', ['table.2.4']],
  ['delete game.plane.x', ['plane.x']],
])('%s is reported, and does what it did', (statement, expected) => {
  const run = load(`function run(game: Game) {\n${statement}\n}`);
  const [game, unwatched, plain] = [newGame(), newGame(), newGame()];
  const writes = [];
  const nameOf = (container) => Object.keys(game).find((key) => game[key] === container) ?? 'game';
  const wrote = (container, ...keys) => writes.push([nameOf(container), ...keys].join('.'));
  watch({ depth: 0, wrote }, () => run(game));
  run(unwatched);
  new Function('game', statement)(plain);
  expect(writes).toEqual(expected);
  expect([game, unwatched]).toEqual([plain, plain]);
});

test.each([
  ['/** @rutine */\nfunction run() {}', ':1: There is no tag @rutine'],
  ['/** @routine */\nconst run = () => 1;', ':1: A tag belongs in the doc comment of a `function`'],
  ['// @step\nfunction run() {}', 'A tag belongs'],
  ['/** @step */\ninterface A {}\nfunction run() {}', 'A tag belongs'],
  ['function run() {\n/** @step */\nfunction inner() {}\n}', ':2: A tag belongs'],
  ['/** @step @test */\nfunction run() {}', 'only one tag'],
  ['/** @part */\nfunction run() {}', 'the number of the part'],
  ['/** @step */\nfunction* run() {}', 'in one go'],
  ["function run(game) {\nReflect.set(game, 'a', 1);\n}", ':2: The tracer cannot see'],
  ["function run(game) { Object.defineProperty(game, 'a', {}); }", 'through defineProperty'],
  ['function run(game) { new Int8Array(game.table.buffer)[0] = 1; }', 'through buffer'],
  ['function run(game) { game.table.subarray(1).fill(0); }', 'subarray'],
  ['function run(game) { Array.prototype.push.call(game.list, 1); }', 'Call push directly'],
  ['const merge = Object.assign;', 'Call assign directly'],
])('%j fails the build', (source, message) => {
  expect(() => load(source)).toThrow(message);
});

test('a function can be called from above, as the printed source would let it be', () => {
  const run = load(`const TABLE = [1, 2].map(double);
    function double(n) { return add(n, n); }
    /** @routine */
    function add(a, b) { return a + b; }
    function run() { return TABLE; }`);
  expect(run()).toEqual([2, 4]);
});

test('a traced function reports its arguments, whatever its parameters look like, and its line', () => {
  const run = load('/** @part 3 */\nfunction run(game, { x }, ...rest) {\n\ngame.a = x + rest[0];\n}');
  const [game, seen] = [newGame(), []];
  const enter = (...call) => seen.push(call);
  watch({ depth: 1, enter, wrote: () => seen.push(probe.line) }, () => run(game, { x: 1 }, 2));
  expect(seen).toEqual([['run', [game, { x: 1 }, 2], 'part', 3], 2]);
  expect(game.a).toBe(3);
});
