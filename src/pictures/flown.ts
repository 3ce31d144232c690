// The flights and scenery that the pictures are drawn from.

import type { Vec } from '../../components/kit/vec.ts';
import { flight } from '../../components/runtime/flights.ts';
import { OUR_WORLD } from '../../components/runtime/world.ts';
import { namedScenario } from '../../components/scenarios/index.ts';
import { type LineStroke, strokesAt } from '../../engine/questions/index.ts';
import type { Timeline } from '../../engine/replay/index.ts';
import { type FeatureKind, featureOfLine, scenerySegments } from '../../engine/world/index.ts';
import { INK, type Marks, strokes } from './pen.ts';

export const { world } = OUR_WORLD;

export function flown(scenario: string): Timeline {
  return flight(namedScenario(scenario), world);
}

export function isOf(kind: FeatureKind): (thing: { line: number }) => boolean {
  return ({ line }) => featureOfLine(line)?.kind === kind;
}

export function edgesOf(kind: FeatureKind): Vec[][] {
  return scenerySegments(world)
    .filter(isOf(kind))
    .map(({ from, to }) => [from, to]);
}

export function drawnIn(scenario: string, frame: number): LineStroke[] {
  return strokesAt(flown(scenario), frame);
}

/** A frame's view in grey, but for one kind of thing. */
export function pickedOut(drawn: readonly LineStroke[], kind: FeatureKind, colour: string): Marks {
  return [strokes(drawn, INK.grey), strokes(drawn.filter(isOf(kind)), colour)];
}
