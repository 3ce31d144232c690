import { writeWorld } from '../../../engine/files/index.ts';
import type { Command } from '../arguments.ts';
import { loadWorld } from '../inputs.ts';

export const worldCommand: Command = {
  takesScenario: false,
  options: ['world'],
  async run(options): Promise<void> {
    process.stdout.write(writeWorld(await loadWorld(options.world)));
  },
};
