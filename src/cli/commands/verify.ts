import { basename } from 'node:path';
import { InputError, readScenario, readWorld, whichWorld } from '../../../engine/files/index.ts';
import type { World } from '../../../engine/game/index.ts';
import { compareFlights, explainOutcome, whyNotRunnable } from '../../../engine/machine/index.ts';
import { ACORNSVILLE, worldChecksum } from '../../../engine/world/index.ts';
import { type Command, UsageError } from '../arguments.ts';
import { loadFile, loadWorld } from '../inputs.ts';
import { complain } from '../output.ts';

export const verifyCommand: Command = {
  takesScenario: true,
  options: ['disc', 'world'],
  async run({ disc, world: worldPath }, scenarioPath): Promise<void> {
    if (disc === undefined) throw new UsageError('verify needs --disc, with your own copy of the game.');
    const { gameFile, world: discWorld } = await loadFile(disc, (bytes) => readWorld(bytes, basename(disc)));
    const reason = whyNotRunnable(gameFile);
    if (reason || !gameFile) throw new InputError(`${disc}: ${reason}`);
    // A flight that was saved with the disc loaded names the disc's world.
    const worlds: [World, ...World[]] =
      worldPath === undefined ? [ACORNSVILLE, discWorld] : [await loadWorld(worldPath)];
    const scenario = await loadFile(scenarioPath, (bytes) => readScenario(bytes, ...worlds));
    const world = whichWorld(worlds, scenario.world);
    // With a disc on the command line, its owner may well take the world to be the disc's.
    if (
      worldPath === undefined &&
      scenario.world === undefined &&
      worldChecksum(discWorld) !== worldChecksum(world)
    )
      complain(`flying in our Acornsville. For the disc's own world, add --world ${disc}`);

    const frames = compareFlights({ gameFile }, world, scenario);
    let step = frames.next();
    while (!step.done) step = frames.next();
    const faults = explainOutcome(step.value);
    const { matched } = step.value;
    console.log(faults.join('\n') || `${matched} ${matched === 1 ? 'frame matches' : 'frames match'}`);
    if (faults.length > 0) process.exitCode = 1;
  },
};
