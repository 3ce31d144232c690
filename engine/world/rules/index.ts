// The original program checks nothing, and a bad world wrecks it. These are the rules that it trusts a world to keep.

import type { World } from '../../game/index.ts';
import { checkChainLengths, checkExtents, checkGroups, checkLineLengths, checkStrokes } from './budgets.ts';
import { checkCycles, checkDepths, checkObjectDistances, checkParents } from './chains.ts';
import type { Finding } from './finding.ts';
import { checkAliens, checkTown, checkZones } from './gameplay.ts';
import { checkFixedLines, checkReservedObjects, checkReservedPoints } from './reserved.ts';
import { checkGuns, checkPoint21, checkRunway } from './runway.ts';
import { checkSize } from './size.ts';

export type { Finding } from './finding.ts';

type Check = (world: World) => Iterable<Finding>;

function run(world: World, checks: Check[]): Finding[] {
  return checks.flatMap((check) => [...check(world)]);
}

/** The findings under the safety rules, 1 to 3 and 5 to 9. A world with none is safe to give to the engine. */
export function worldErrors(world: World): Finding[] {
  const wrongSizes = run(world, [checkSize]);
  if (wrongSizes.length > 0) return wrongSizes;
  return run(world, [
    checkFixedLines,
    checkReservedPoints,
    checkReservedObjects,
    checkCycles,
    checkDepths,
    checkParents,
    checkObjectDistances,
  ]);
}

/**
 * Checks any tables at all, looking only at what the lines lead to. Findings come in the order of the rules.
 * Warnings are about shapes and places, which only a safe world has, so they are given only if there are no errors.
 */
export function checkWorld(world: World): Finding[] {
  const errors = worldErrors(world);
  if (errors.length > 0) return errors;
  return run(world, [
    checkPoint21,
    checkRunway,
    checkGuns,
    checkZones,
    checkAliens,
    checkTown,
    checkChainLengths,
    checkStrokes,
    checkLineLengths,
    checkExtents,
    checkGroups,
  ]);
}

/** A finding as one line of text, such as "Rule 6: Point 40 is its own ancestor: 40 → 41 → 40." */
export function describeFinding({ rule, message }: Finding): string {
  return `Rule ${rule}: ${message}`;
}
