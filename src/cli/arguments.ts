// What may be typed on the command line, and the help that describes it.

import { parseArgs } from 'node:util';

export const HELP = `Inside Aviator: the engine of Aviator (BBC Micro, 1984), exact to the bit.

Usage:
  inside-aviator replay SCENARIO.json [--world FILE] [--states] [--frame N]
                                      [--dashboard [--panel FILE]]
      Fly a scenario, and print each frame's digest on a line of its own.
  inside-aviator render SCENARIO.json --frame N --out FILE [--world FILE]
                                      [--screen [--panel FILE]]
      Draw the canopy at the end of a frame, as FILE.png or FILE.svg.
  inside-aviator world [--world FILE]
      Print a world's tables as JSON.
  inside-aviator disc --from DISC --world FILE --out FILE
      Write a copy of your disc of Aviator, with the world in place of its own.
  inside-aviator verify SCENARIO.json --disc FILE [--world FILE]
      Fly a scenario in your own copy of the game and in our engine, and compare
      every frame. A difference gives exit status 1.
  inside-aviator serve [--port N]
      Serve the website to this computer.

Options:
  --world FILE   Use this world in place of our Acornsville: a disc image (.ssd or
                 .dsd), the game's own file, a world as JSON, or a zip holding one.
  --states       Print each frame's whole state as JSON, in place of its digest.
  --dashboard    Print the dashboard's digest, or its state, in place of the game's.
  --screen       Draw the whole screen, with the dashboard.
  --panel FILE   The picture behind the dials: 3,840 bytes of screen memory. Without
                 it, the panel is that of the --world disc, or else ours.
  --frame N      Stop at frame N, counting from 0, and give that frame alone.
  --out FILE     The file to write. A picture's extension chooses its format.
  --from DISC    The disc image to copy, which may be zipped. It is never changed.
  --disc FILE    Your copy of the game: a disc image, the game's own file, or a zip.
  --port N       The port to listen on. The default is 4321, or any free one.
  -h, --help     Print this help.
  -v, --version  Print the version.

A scenario is a seed and the keys to hold, frame by frame:
  {"seed": 1, "steps": [{"frames": 1, "keys": ["engine"]}, {"frames": 50}]}`;

const OPTIONS = {
  world: { type: 'string' },
  states: { type: 'boolean' },
  dashboard: { type: 'boolean' },
  screen: { type: 'boolean' },
  panel: { type: 'string' },
  frame: { type: 'string' },
  out: { type: 'string' },
  from: { type: 'string' },
  disc: { type: 'string' },
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

export interface Command {
  readonly takesScenario: boolean;
  readonly options: readonly (keyof Options)[];
  run(options: Options, scenarioPath: string): Promise<void>;
}

/** A mistake in the command itself, as against one in a file that it names. */
export class UsageError extends Error {}

export function parseArguments(args: string[]): { values: Options; positionals: string[] } {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the option. The rest is advice about dashes that seldom applies.
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new UsageError(
      `${cause.replace(/argument is ambiguous$/, 'needs a value that does not start with a dash')}.`,
    );
  }
}

/** Refuses whatever the command would otherwise ignore. */
export function checkArguments(name: string, command: Command, options: Options, files: string[]): void {
  const stray = Object.keys(options).find((option) => !command.options.includes(option as keyof Options));
  if (stray) throw new UsageError(`${name} has no --${stray} option.`);
  const wanted = command.takesScenario ? 1 : 0;
  if (files.length < wanted) throw new UsageError(`${name} needs a scenario file.`);
  if (files.length > wanted) throw new UsageError(`${name} did not expect "${files[wanted]}".`);
}

export function wholeNumberOption(name: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new UsageError(`--${name} must be a whole number from 0 up, not "${text}".`);
  return Number(text);
}
