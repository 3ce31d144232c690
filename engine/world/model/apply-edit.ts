// One edit, from a safe world to a safe world: read the model, change it, compile it, check it, and name what changed.

import type { Vector, World } from '../../game/index.ts';
import { type Feature, featureOfLine, featuresOf } from '../features.ts';
import { isSpareLine, linesOfObject, linesOfPoint, offsetFromAnchor, usedPoints } from '../geometry.ts';
import { worldErrors } from '../rules/index.ts';
import { changedBytes } from './changed-bytes.ts';
import { compileModel } from './compile-model.ts';
import {
  addLine,
  type Bench,
  build,
  moveObject,
  movePoint,
  removeLines,
  removeZones,
  setLineRange,
  setObjectRange,
} from './edits.ts';
import { readModel, tripleOf } from './model.ts';
import { type Design, keyOfObject, type OwnName, SPARE_KEY, tidyName, withNames } from './names.ts';
import type { ShapeName } from './ready-shapes.ts';
import { Refusal } from './refusal.ts';
import { clearOfDashes } from './renumber.ts';

/** An object's place is on the map, and a point's is in feet from its anchor. `feature` is a key. */
export type WorldEdit =
  | { type: 'build'; shape: ShapeName; at: Vector }
  | { type: 'giveUp'; feature: string }
  | { type: 'rename'; feature: string; name: string }
  | { type: 'moveObject'; object: number; place: number; to: Vector }
  | { type: 'movePoint'; point: number; to: Vector }
  | { type: 'addLine'; feature: string; from: number; to: number | Vector }
  | { type: 'deleteLine'; line: number }
  | { type: 'deletePoint'; point: number }
  | { type: 'lineRange'; lines: readonly number[]; cells: number }
  | { type: 'objectRange'; object: number; cells: number };

/** A feature whose shape or place has changed, with the name that it should have if it has none of its own. */
type Changed = Pick<Feature, 'key' | 'lines'> & { readonly suggested?: string; readonly given?: string };

function featureWithKey({ world }: Bench, key: string): Feature {
  const feature = featuresOf(world).find((each) => each.key === key && key !== SPARE_KEY);
  if (!feature) throw new Refusal('That is no longer part of the world.');
  return feature;
}

function featuresOfLines({ world }: Bench, lines: readonly number[]): Feature[] {
  return lines.flatMap((line) => (isSpareLine(world, line) ? [] : (featureOfLine(line, world) ?? [])));
}

function remove(bench: Bench, lines: readonly number[]): Feature[] {
  removeLines(bench, lines);
  const features = featuresOfLines(bench, lines);
  for (const feature of features) {
    const isGone = feature.lines.every((line) => lines.includes(line));
    if (isGone && (feature.kind === 'bridge' || feature.kind === 'town'))
      removeZones(bench, feature.objects[0]);
  }
  return features;
}

function change(bench: Bench, edit: WorldEdit): Changed[] {
  switch (edit.type) {
    case 'build': {
      const { object, lines } = build(bench, edit.shape, edit.at);
      return [{ key: keyOfObject(object), lines, suggested: `My ${edit.shape}` }];
    }
    case 'giveUp':
      return remove(bench, featureWithKey(bench, edit.feature).lines);
    case 'rename':
      if (!tidyName(edit.name)) throw new Refusal('A name needs at least one letter.');
      return [{ ...featureWithKey(bench, edit.feature), given: tidyName(edit.name) }];
    case 'moveObject':
      moveObject(bench, edit.object, edit.place, edit.to);
      // A line that joins two objects is stretched, as the lake's shores are by the bridge.
      return featuresOfLines(bench, linesOfObject(bench.world, edit.object));
    case 'movePoint':
      movePoint(bench, edit.point, edit.to);
      return [];
    case 'addLine': {
      const { key, lines } = featureWithKey(bench, edit.feature);
      return [{ key, lines: [...lines, addLine(bench, edit.from, edit.to)] }];
    }
    case 'deleteLine':
      return remove(bench, [edit.line]);
    case 'deletePoint':
      return remove(bench, linesOfPoint(bench.world, edit.point));
    case 'lineRange':
      setLineRange(bench, edit.lines, edit.cells);
      return [];
    case 'objectRange':
      setObjectRange(bench, edit.object, edit.cells);
      return [];
  }
}

/** The features with a point that has moved: on purpose, or because its parent has gone where it cannot follow. */
function reshaped(bench: Bench, edited: World): Feature[] {
  const placeIn = (world: World, point: number): string => String(tripleOf(offsetFromAnchor(world, point)));
  const kept = usedPoints(edited);
  return usedPoints(bench.world)
    .filter((point) => kept.includes(point) && placeIn(bench.world, point) !== placeIn(edited, point))
    .flatMap((point) => featuresOfLines(bench, linesOfPoint(bench.world, point)));
}

function unusedName(names: readonly OwnName[], stem: string, count = 1): string {
  const name = count > 1 ? `${stem} ${count}` : stem;
  return names.some((each) => each.name === name) ? unusedName(names, stem, count + 1) : name;
}

function named(names: readonly OwnName[], { key, lines, given, suggested = 'My shape' }: Changed): OwnName[] {
  const old = names.find((each) => each.key === key);
  const own = { key, name: given ?? old?.name ?? unusedName(names, suggested), lines };
  return old ? names.map((each) => (each === old ? own : each)) : [...names, own];
}

/** Throws a Refusal, and never returns a world that is unsafe to fly. An edit that changes nothing returns the same world. */
export function applyEdit(world: Design, edit: WorldEdit): Design {
  const bench = { world, model: readModel(world) };
  const changed = change(bench, edit);
  const edited = clearOfDashes(world, compileModel(bench.model));
  const [error] = worldErrors(edited);
  if (error) throw new Refusal(`That would wreck the game. ${error.message}`);
  if (edit.type !== 'rename' && changedBytes(world, edited).length === 0) return world;
  return withNames(edited, [...reshaped(bench, edited), ...changed].reduce(named, world.names ?? []));
}
