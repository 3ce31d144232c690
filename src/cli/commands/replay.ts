import { createHash } from 'node:crypto';
import type { State } from '../../../engine/game/index.ts';
import { flatDashboard } from '../../../engine/render/index.ts';
import { flatState, replay } from '../../../engine/replay/index.ts';
import { type Command, UsageError, wholeNumberOption } from '../arguments.ts';
import { type Flight, flyTo, loadFlight } from '../inputs.ts';
import { printLines } from '../output.ts';

export const replayCommand: Command = {
  takesScenario: true,
  options: ['world', 'states', 'frame', 'dashboard', 'panel'],
  async run(options, scenarioPath): Promise<void> {
    if (options.panel !== undefined && !options.dashboard) throw new UsageError('--panel needs --dashboard.');
    const frame = options.frame === undefined ? undefined : wholeNumberOption('frame', options.frame);
    const flight = await loadFlight(scenarioPath, options, frame);
    function describe(state: State): string {
      const json = JSON.stringify(options.dashboard ? flatDashboard(state, flight.panel) : flatState(state));
      return options.states ? json : digest(json);
    }
    await printLines(frame === undefined ? describeEach(flight, describe) : [describe(flyTo(flight, frame))]);
  },
};

function* describeEach({ world, scenario }: Flight, describe: (state: State) => string): Generator<string> {
  for (const { game } of replay(world, scenario)) yield describe(game);
}

function digest(json: string): string {
  return createHash('sha256').update(json).digest('hex').slice(0, 8);
}
