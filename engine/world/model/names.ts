// What things are called in a world that has been built on, where a line's ID no longer says what it is part of.

import type { World } from '../../game/index.ts';
import { FEATURES, type Feature, type LabelledWorld } from '../features.ts';
import { allLines, isSpareLine, lineEnds, objectOfPoint } from '../geometry.ts';

/** A reader's name for a feature that they built or changed. */
export interface OwnName {
  /** A changed feature keeps its key, and with it its kind. */
  readonly key: string;
  readonly name: string;
  readonly lines: readonly number[];
}

export interface Design extends LabelledWorld {
  /** In the order in which the reader first changed them. */
  readonly names?: readonly OwnName[];
}

export const SPARE_KEY = 'spare-lines';
export const MAX_NAME_LENGTH = 40;

/** A name as it is kept: on one line, with nothing that cannot be seen, and not too long. */
export function tidyName(text: string): string {
  const visible = text
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .trim();
  return [...visible].slice(0, MAX_NAME_LENGTH).join('').trim();
}

export function keyOfObject(object: number): string {
  return `built-${object}`;
}

function objectsOf(world: World, line: number): number[] {
  return lineEnds(world, line).flatMap((end) => objectOfPoint(world, end) ?? []);
}

/** The feature that a line is part of, leaving aside the others that are. */
function homeOf(world: World, names: readonly OwnName[], line: number): Omit<Feature, 'lines'> {
  if (isSpareLine(world, line)) return { key: SPARE_KEY, kind: 'scenery', name: 'Spare lines', objects: [] };
  const objects = objectsOf(world, line);
  const built = { kind: 'scenery', objects: objects.slice(0, 1) } as const;
  const own = names.find(({ lines }) => lines.includes(line));
  if (own) return { ...(FEATURES.find(({ key }) => key === own.key) ?? built), ...own };
  const usual = FEATURES.find(({ lines }) => lines.includes(line)) as Feature;
  const hasStayed = usual.objects.length === 0 || usual.objects.some((object) => objects.includes(object));
  return hasStayed
    ? usual
    : { ...built, key: keyOfObject(objects[0]), name: `Shape on object ${objects[0]}` };
}

/** A safe world with its features worked out. Even with no names, a line that has left its object loses its old one. */
export function withNames(world: World, names: readonly OwnName[] = []): Design {
  const homes = allLines(world).map((line) => homeOf(world, names, line));
  const keys = new Set([...FEATURES, ...homes].map(({ key }) => key));
  const features = [...keys].flatMap((key): Feature[] => {
    const lines = allLines(world).filter((line) => homes[line].key === key);
    return lines.length > 0 ? [{ ...homes[lines[0]], lines }] : [];
  });
  const own = [...new Set(names.map(({ key }) => key))].flatMap((key) =>
    features.filter((each) => each.key === key && key !== SPARE_KEY),
  );
  return { ...world, features, names: own.map(({ key, name, lines }) => ({ key, name, lines })) };
}

/** The world itself, unless its tables show that it has been built on. */
export function labelled(world: World): LabelledWorld {
  const isUsual = (line: number): boolean => FEATURES.includes(homeOf(world, [], line) as Feature);
  return allLines(world).every(isUsual) ? world : withNames(world);
}
