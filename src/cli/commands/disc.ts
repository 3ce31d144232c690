import { stat, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { gzipSync, zipSync } from 'fflate';
import type { NamedFile } from '../../../engine/files/index.ts';
import { checkFitForDisc, InputError, readWorld, writeDisc } from '../../../engine/files/index.ts';
import { type Command, UsageError } from '../arguments.ts';
import { loadFile } from '../inputs.ts';
import { complain } from '../output.ts';
import { describeError } from '../system-error.ts';

const IMAGE_EXTENSIONS = ['.ssd', '.dsd'];

export const discCommand: Command = {
  takesScenario: false,
  options: ['from', 'world', 'out'],
  async run({ from, world: worldPath, out }): Promise<void> {
    if (from === undefined) throw new UsageError('disc needs --from DISC.');
    if (worldPath === undefined) throw new UsageError('disc needs --world FILE.');
    if (out === undefined) throw new UsageError('disc needs --out FILE.');
    for (const input of [from, worldPath]) {
      if (await isSameFile(input, out)) {
        throw new InputError(`${out}: This would write over the input, ${input}. Give --out another name.`);
      }
    }

    const { world, warnings } = await loadFile(worldPath, (bytes) => {
      const loaded = readWorld(bytes, basename(worldPath));
      checkFitForDisc(loaded.world);
      return loaded;
    });
    const copy = await loadFile(from, (bytes) => writeDisc(bytes, world, basename(from)));
    try {
      await writeFile(out, packed(copy, extensionOf(out)));
    } catch (error) {
      throw new Error(`${out}: Cannot write it: ${describeError(error)}.`);
    }

    for (const warning of warnings) complain(`warning: ${worldPath}: ${warning}`);
    const [was, is] = [copy.name, out].map(extensionOf);
    if (was !== is && [was, is].every((extension) => IMAGE_EXTENSIONS.includes(extension))) {
      complain(`warning: ${out} is a copy of a ${was} image, and emulators go by the extension.`);
    }
  },
};

function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

function packed({ name, bytes }: NamedFile, extension: string): Uint8Array {
  if (extension === '.zip') return zipSync({ [name]: bytes });
  return extension === '.gz' ? gzipSync(bytes) : bytes;
}

/** Names cannot tell, since links of both kinds and letter case give a file many. */
async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}
