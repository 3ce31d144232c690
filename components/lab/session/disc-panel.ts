// The picture behind the dials: the original's if the reader's disc is to hand, and otherwise ours.

import { computed, signal } from '@preact/signals';
import type { DiscFiles } from '../../runtime/disc-files.ts';
import { onDemand } from '../../runtime/on-demand.ts';
import { discWorld } from '../../runtime/world.ts';

const store = onDemand('Your disc’s panel', () => import('../../runtime/disc-files.ts'));
const files = signal<DiscFiles>({ status: 'none' });

export const discPanel = computed(() => files.value.panel);

/** Why a reader who has a disc is not seeing its panel. */
export const panelNote = computed((): string => {
  if (files.value.status === 'worldOnly')
    return 'This panel is ours. Your world was kept without the original’s, and loading the disc again adds it.';
  return discWorld.value && store.state.value.status === 'failed' ? store.state.value.message : '';
});

export function followDisc(): void {
  discWorld.subscribe(async (disc) => {
    const found = disc && (await (await store.load())?.discFiles());
    if (disc === discWorld.peek()) files.value = found ?? { status: 'none' };
  });
}
