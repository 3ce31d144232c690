// The built package against the pins in tests/released. `serve --port` is run by installed.spec.ts.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { COMMANDS, DIGEST_FIELDS, EXPORTS } from '../released/pins.ts';
import { node, scratchFolder } from './running.ts';

const folder = scratchFolder();
const library = await import('../../lib/index.js');

test('every released value is exported', () => {
  const values = EXPORTS.filter(({ kind }) => kind === 'value').map(({ name }) => name);
  expect(Object.keys(library)).toEqual(expect.arrayContaining(values));
});

test('every released name is declared, with its members', () => {
  const entry = 'lib/types/index.d.ts';
  const program = ts.createProgram([entry], { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const declared = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .flatMap((symbol) => {
      const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
      return [symbol.name, ...members.map(({ name }) => `${symbol.name}.${name}`)];
    });
  const released = EXPORTS.flatMap(({ name, members }) => [name, ...members.map((key) => `${name}.${key}`)]);
  expect(released.filter((name) => !declared.includes(name))).toEqual([]);
});

test('a digest is taken over the released fields, and no others', () => {
  const { ACORNSVILLE, flatState, Timeline } = library;
  const state = flatState(new Timeline(ACORNSVILLE, { seed: 1, steps: [{ frames: 1 }] }).stateAt(0));
  const fields = Object.entries(state).map(([name, value]) => (Array.isArray(value) ? `${name}[]` : name));
  expect(fields).toEqual(DIGEST_FIELDS);
});

test.each(COMMANDS)('$args prints what it did', ({ args, hash }) => {
  const { status, stdout } = node(['lib/cli.js', ...args]);
  expect([status, createHash('sha256').update(stdout).digest('hex').slice(0, 8)]).toEqual([0, hash]);
});

test('render, -h and -v are taken as they were', () => {
  const [, ...flight] = COMMANDS.find(({ args }) => args[0] === 'replay').args;
  const out = join(folder, 'canopy.png');
  for (const args of [['render', ...flight, '--frame', '2', '--out', out], ['-h'], ['-v']]) {
    expect(node(['lib/cli.js', ...args]).status, args[0]).toBe(0);
  }
  expect(existsSync(out)).toBe(true);
});
