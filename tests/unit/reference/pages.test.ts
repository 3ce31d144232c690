import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PIECES } from '../../../engine/machine/labels.ts';
import { ALL_FIELDS } from '../../../engine/replay/fields.ts';
import { ROUTINE_MEASUREMENTS, variableAddress } from '../../../engine/trace/measurements.ts';
import { TABLE_NAMES } from '../../../engine/world/table-names.ts';
import { findDeclaration } from '../../../src/build/engine-index.ts';
import { fileOf, nameOf } from '../../../src/reference/analysis/program.ts';
import { callTree } from '../../../src/reference/call-tree.ts';
import { extentsOfRoutine } from '../../../src/reference/extents.ts';
import { linesOf } from '../../../src/reference/listing.ts';
import { partMention, routineMention, variableMention } from '../../../src/reference/mentions.ts';
import { PARTS, ROUTINES } from '../../../src/reference/routines.ts';
import { findingsOf } from '../../../src/reference/usage.ts';
import { widthOf } from '../../../src/reference/variable-facts.ts';
import { VARIABLES } from '../../../src/reference/variables.ts';

const textOf = (html) =>
  html
    .replace(/<[^>]+>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&amp;', '&');

describe('the catalogue', () => {
  test('has every measured routine, each with a summary, and 15 parts', () => {
    expect([...ROUTINES.keys()].sort()).toEqual(Object.keys(ROUTINE_MEASUREMENTS).sort());
    expect([...ROUTINES.values()].filter(({ summary }) => !summary)).toEqual([]);
    expect(PARTS.map(({ part }) => part)).toEqual(Array.from({ length: 15 }, (_, index) => index + 1));
  });

  test('knows the bytes of every routine of the original, and has a page for each', () => {
    const names = [...new Set(PIECES.map(({ name }) => name))];
    expect(names.filter((name) => !ROUTINES.has(name))).toEqual([]);
    for (const routine of ROUTINES.values()) {
      const [{ start, end }] = extentsOfRoutine(routine);
      expect(routine.address >= start && routine.address < end, routine.name).toBe(true);
    }
  });

  test('says where the work of a routine with no function went, by a name that exists', () => {
    const successors = [...ROUTINES.values()].flatMap(({ absent }) => absent?.successor ?? []);
    expect(successors.map((name) => findDeclaration(name).name)).toEqual(successors);
  });

  test('has every field and table, and an address for all that the original names', () => {
    expect(new Set(VARIABLES.keys())).toEqual(
      new Set([...ALL_FIELDS.map(({ name }) => name), ...TABLE_NAMES]),
    );
    const ours = [...VARIABLES.values()]
      .filter(({ symbols }) => symbols.length === 0)
      .map(({ name }) => name);
    expect(ours.sort()).toEqual([
      'canopy',
      'damagedNibbles',
      'dashboard',
      'palette',
      'randomPointer',
      'seed',
    ]);
    expect([variableAddress('firingStatus'), variableAddress('constructor')]).toEqual([0x0cf1, undefined]);
  });

  test.each([
    ['xPlane', '32 bits, signed'],
    ['xTurn', '24 bits, signed'],
    ['elevatorPosition', '8 bits, signed'],
    ['thrust', '16 bits'],
    ['xPoint', '256 × 16 bits, signed'],
    ['linesToShow', 'Up to 200 × 8 bits'],
    ['maxObjDistance', '40 × 8 bits'],
  ])('gives the width of %s as %s', (name, width) => {
    expect(widthOf(VARIABLES.get(name))).toBe(width);
  });

  test('puts every routine with a function in the call graph', () => {
    const labelsIn = (branches) => branches.flatMap((branch) => [branch.label, ...labelsIn(branch.branches)]);
    const labels = new Set(labelsIn(callTree()));
    expect(
      [...ROUTINES.values()].filter(({ name, declaration }) => declaration && !labels.has(name)),
    ).toEqual([]);
  });
});

describe('mentions', () => {
  test('lead to the page, or to the disassembly if there is none', () => {
    expect(routineMention('FireGuns').href).toBe('/routines/fireguns/');
    expect(partMention(12).href).toBe('/routines/mainloop/#part-12');
    expect(variableMention('zVelocityPHi').href).toBe('/variables/zvelocityp/');
    expect(variableMention('xObjectHi').href).toBe('/variables/xobjecthi/');
    expect(variableMention('soundData').href).toBe(
      'https://aviator.bbcelite.com/source/main/variable/sounddata.html',
    );
  });

  test('refuse a wrong name, and suggest the right one', () => {
    expect(() => routineMention('FireGun')).toThrow('Did you mean "FireGuns"?');
    expect(() => variableMention('firingstatus')).toThrow('Did you mean "firingStatus"?');
    expect(() => partMention(16)).toThrow('1 to 15');
  });
});

describe('a listing', () => {
  test('is the engine’s source, line for line', () => {
    for (const routine of ROUTINES.keys()) {
      for (const definition of findingsOf(routine).definitions) {
        const file = readFileSync(fileOf(definition), 'utf8').split('\n');
        for (const { number, pieces } of linesOf(routine, definition)) {
          expect(textOf(pieces.map(({ html }) => html).join(''))).toBe(`${file[number - 1]}\n`);
        }
      }
    }
  });

  test.each([
    ['FireGuns', 'aimVelocity', 'velocityP.z', '/variables/zvelocityp/'],
    ['FireGuns', 'fireGuns', 'gatherAtPlane', '#gatherAtPlane'],
    ['SetMatrices', 'setMatrices', 'times', '/routines/multiply16x16bit0/'],
    ['DrawHalfHorizon', 'drawHalfHorizon', 'y', '/variables/ypoint/'],
    ['ApplyFlightModel', 'applyGroundForces', 'controlPosition', '/variables/rudderposition/'],
  ])('of %s links, in %s, %s to %s', (routine, name, text, href) => {
    const definition = [...findingsOf(routine).definitions].find((each) => nameOf(each) === name);
    const pieces = linesOf(routine, definition).flatMap((line) => line.pieces);
    expect(pieces.map(({ html, target }) => [textOf(html), target?.href ?? target])).toContainEqual([
      text,
      href,
    ]);
  });
});
