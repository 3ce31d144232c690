// What a change has done besides what was asked, which the reader might not see for themselves.

import type { World } from '../../../engine/game/index.ts';
import { changedBytes, type Design, featuresOf } from '../../../engine/world/index.ts';
import { warningsAbout } from './warnings.ts';

/** The features that have lost their old names, and the warnings that are new. Empty if there are none. */
export function newsOf(old: { world: Design; base: World }, world: Design): string {
  if (changedBytes(old.world, world).length === 0) return '';
  const renamings = featuresOf(old.world).flatMap(({ key, name }) => {
    const own = world.names?.find((each) => each.key === key);
    return own && own.name !== name ? `“${name}” is now “${own.name}”, until you name it.` : [];
  });
  const known = warningsAbout(old.world, old.base);
  const warnings = warningsAbout(world, old.base).filter((warning) => !known.includes(warning));
  return [...renamings, ...warnings].join(' ');
}
