import { createHash } from 'node:crypto';
import type { State } from '../../../engine/game/state.ts';
import { flatState } from '../../../engine/replay/flat-state.ts';
import { replay } from '../../../engine/replay/scenario.ts';
import { type Command, wholeNumberOption } from '../arguments.ts';
import { type Flight, flyTo, loadFlight } from '../inputs.ts';
import { printLines } from '../output.ts';

export const replayCommand: Command = {
  takesScenario: true,
  options: ['world', 'states', 'frame'],
  async run(options, scenarioPath): Promise<void> {
    const frame = options.frame === undefined ? undefined : wholeNumberOption('frame', options.frame);
    const flight = await loadFlight(scenarioPath, options.world, frame);
    const describe = options.states ? stateJson : digest;
    await printLines(frame === undefined ? describeEach(flight, describe) : [describe(flyTo(flight, frame))]);
  },
};

function* describeEach({ world, scenario }: Flight, describe: (state: State) => string): Generator<string> {
  for (const { game } of replay(world, scenario)) yield describe(game);
}

function stateJson(state: State): string {
  return JSON.stringify(flatState(state));
}

function digest(state: State): string {
  return createHash('sha256').update(stateJson(state)).digest('hex').slice(0, 8);
}
