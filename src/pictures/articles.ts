// Each article's picture of its own idea, drawn while the site is built.

import { aliens, dashboard, landing, loop, sound } from './cockpit.ts';
import { bullets, lines, machine, points } from './heart.ts';
import { mainLoop, processor } from './metal.ts';
import type { Marks } from './pen.ts';
import { drawing, objects, projection, rotation, visibility } from './view.ts';

export const PICTURES: Readonly<Record<string, () => Marks>> = {
  machine,
  lines,
  points,
  bullets,
  drawing,
  rotation,
  projection,
  objects,
  visibility,
  flight: loop,
  landing,
  aliens,
  dashboard,
  sound,
  'main-loop': mainLoop,
  6502: processor,
};

export function pictureFor(slug: string): Marks {
  if (!Object.hasOwn(PICTURES, slug)) {
    throw new Error(`The article "${slug}" has no picture. Add one to src/pictures/articles.ts.`);
  }
  return PICTURES[slug]();
}
