// The pictures that stand for the articles, and for the site, drawn by the engine while the site is built.

import { flight } from '../components/runtime/flights.ts';
import { OUR_WORLD } from '../components/runtime/world.ts';
import { namedScenario } from '../components/scenarios/index.ts';
import type { Screen } from '../engine/render/picture.ts';
import { articlesInOrder } from './articles.ts';

export function screenAt({ scenario, frame }: { scenario: string; frame: number }): Screen {
  return flight(namedScenario(scenario), OUR_WORLD.world).stateAt(frame);
}

/** The `getStaticPaths` of a file that each article has one of. */
export async function articleScreens(): Promise<{ params: { slug: string }; props: { screen: Screen } }[]> {
  const articles = await articlesInOrder();
  return articles.map(({ id, data }) => ({
    params: { slug: id },
    props: { screen: screenAt(data.picture) },
  }));
}
