#!/usr/bin/env node

import { version } from '../package.json' with { type: 'json' };
import { type Command, checkArguments, HELP, parseArguments, UsageError } from './cli/arguments.ts';
import { discCommand } from './cli/commands/disc.ts';
import { renderCommand } from './cli/commands/render.ts';
import { replayCommand } from './cli/commands/replay.ts';
import { serveCommand } from './cli/commands/serve.ts';
import { verifyCommand } from './cli/commands/verify.ts';
import { worldCommand } from './cli/commands/world.ts';
import { complain } from './cli/output.ts';
import { describeError } from './cli/system-error.ts';

const COMMANDS = new Map<string, Command>([
  ['replay', replayCommand],
  ['render', renderCommand],
  ['world', worldCommand],
  ['disc', discCommand],
  ['verify', verifyCommand],
  ['serve', serveCommand],
]);

async function main(args: string[]): Promise<void> {
  const { values: options, positionals } = parseArguments(args);
  const [name, ...files] = positionals;
  if (options.help || name === 'help') return console.log(HELP);
  if (options.version) return console.log(version);

  const command = COMMANDS.get(name);
  if (!command) {
    const fault = name === undefined ? 'No command was given' : `There is no command "${name}"`;
    throw new UsageError(`${fault}. The commands are ${[...COMMANDS.keys()].join(', ')}.`);
  }
  checkArguments(name, command, options, files);
  await command.run(options, files[0]);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` closes the pipe once it has seen enough, which is no failure.
  if (error.code === 'EPIPE') process.exit(0);
  complain(`Cannot write the output: ${describeError(error)}.`);
  process.exit(1);
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  const isUsage = error instanceof UsageError;
  complain(isUsage ? `${error.message} See "inside-aviator --help".` : describeError(error));
  process.exitCode = isUsage ? 2 : 1;
}
