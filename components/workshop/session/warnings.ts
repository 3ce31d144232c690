// The lesser rules that the reader's changes have broken, in their own terms.

import type { World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import {
  checkWorld,
  type Finding,
  featuresOf,
  lineEnds,
  lineName,
  objectName,
  offsetFromAnchor,
  pointName,
} from '../../../engine/world/index.ts';

const findingsIn = memo(checkWorld);

const CONSEQUENCES: Readonly<Record<number, string>> = {
  4: 'is so near the runway that the dashes will pull one of its points out of shape',
  10: 'is no longer under the plane when a game starts',
  13: 'is no longer drawn round the spot that a bullet must hit',
  14: 'is no longer where the flying alien comes down',
  15: 'hangs from so long a chain of parents that other lines may be slow to appear',
  16: 'has more lines than the game can draw in one frame',
  17: 'has a line that is longer than the distance from which it can be seen',
  18: 'is large for the distance from which it can be seen, so it will vanish early',
  19: 'stands in two places that can be in range together, and only one will be drawn',
};

function inPlainWords(world: World, finding: Finding): string {
  const consequence = CONSEQUENCES[finding.rule];
  if (finding.kind === 'zone')
    return 'The boxes that decide crashes and stunts no longer match what is drawn.';
  if (!consequence || finding.kind === 'table') return finding.message;
  const name =
    finding.kind === 'point'
      ? pointName(world, finding.id)
      : { line: lineName, object: objectName }[finding.kind](finding.id, world);
  return `“${name}” ${consequence}.`;
}

/** No rule can tell whether the boxes fit the bridge or the town, only that its shape is not the one they were made for. */
function outgrownBoxes(world: World, base: World): string[] {
  const shapeIn = (tables: World, key: string): string =>
    JSON.stringify(
      featuresOf(tables)
        .find((each) => each.key === key)
        ?.lines.map((line) => lineEnds(tables, line).map((end) => offsetFromAnchor(tables, end))),
    );
  return featuresOf(world)
    .filter(
      ({ key, kind }) => ['bridge', 'town'].includes(kind) && shapeIn(world, key) !== shapeIn(base, key),
    )
    .map(
      ({ name }) =>
        `Crashes at “${name}” are decided by unseen boxes, which keep its old shape whatever the lines show.`,
    );
}

/** What the base was already guilty of is left out. */
export function warningsAbout(world: World, base: World): string[] {
  const nameOf = ({ rule, kind, id }: Finding): string => `${rule} ${kind} ${id}`;
  if (world === base) return [];
  const old = new Set(findingsIn(base).map(nameOf));
  const fresh = findingsIn(world).filter((finding) => !old.has(nameOf(finding)));
  return [...new Set(fresh.map((finding) => inPlainWords(world, finding))), ...outgrownBoxes(world, base)];
}
