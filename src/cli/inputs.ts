// Reads the files named on the command line.

import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError, MAX_FILE_BYTES, readScenario, readWorld } from '../../engine/files/index.ts';
import type { Game, World } from '../../engine/game/index.ts';
import { ourPanel, PANEL_SIZE, type Panel } from '../../engine/render/index.ts';
import { countFrames, replay, type Scenario } from '../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';
import type { Options } from './arguments.ts';
import { complain } from './output.ts';
import { describeError } from './system-error.ts';

export interface Flight {
  readonly world: World;
  readonly scenario: Scenario;
  readonly panel: Panel;
}

/** The world in the file, or our Acornsville if there is no file. */
export async function loadWorld(path: string | undefined): Promise<World> {
  const { world, warnings } = await loadQuietly(path);
  warnings.forEach(complain);
  return world;
}

/** A scenario that has the frame, if one is wanted. The world's warnings wait, so that an error is the only message. */
export async function loadFlight(path: string, options: Options, frame = -1): Promise<Flight> {
  const { world, warnings, panel: discPanel } = await loadQuietly(options.world);
  const panel =
    options.panel === undefined ? (discPanel ?? ourPanel()) : await loadFile(options.panel, readPanel);
  const scenario = await loadFile(path, (bytes) => readScenario(bytes, world));
  const frames = countFrames(scenario);
  if (frame >= frames) {
    const extent = frames === 0 ? 'no frames' : `frames 0 to ${frames - 1}`;
    throw new InputError(`There is no frame ${frame}: ${path} has ${extent}.`);
  }
  warnings.forEach(complain);
  return { world, scenario, panel };
}

function readPanel(bytes: Uint8Array): Panel {
  if (bytes.length === PANEL_SIZE) return bytes;
  const size = bytes.length > MAX_FILE_BYTES ? 'far more' : bytes.length.toLocaleString('en');
  throw new InputError(
    `A panel is 3,840 bytes of screen memory, and this file has ${size}. To use a disc's panel, give the disc as --world.`,
  );
}

/** The game at the end of a frame. Unlike a Timeline, this keeps nothing on the way. */
export function flyTo({ world, scenario }: Flight, wanted: number): Game {
  for (const { frame, game } of replay(world, scenario)) if (frame === wanted) return game;
  throw new RangeError(`There is no frame ${wanted}.`);
}

async function loadQuietly(
  path: string | undefined,
): Promise<{ world: World; warnings: string[]; panel?: Panel }> {
  if (path === undefined) return { world: ACORNSVILLE, warnings: [] };
  const { world, warnings, panel } = await loadFile(path, (bytes) => readWorld(bytes, basename(path)));
  return { world, panel, warnings: warnings.map((warning) => `warning: ${path}: ${warning}`) };
}

/** What `read` makes of a file. Any fault is an InputError that begins with the path. */
export async function loadFile<T>(path: string, read: (bytes: Uint8Array) => T): Promise<T> {
  try {
    // One byte past the limit is enough to be refused, however large the file or endless the pipe.
    return read(await buffer(createReadStream(path, { end: MAX_FILE_BYTES })));
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `Cannot read it: ${describeError(error)}.`;
    throw new InputError(`${path}: ${cause}`);
  }
}
