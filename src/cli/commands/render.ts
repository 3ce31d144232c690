import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { Screen } from '../../../engine/render/picture.ts';
import { canopyPng } from '../../../engine/render/png.ts';
import { canopySvg } from '../../../engine/render/svg.ts';
import { type Command, UsageError, wholeNumberOption } from '../arguments.ts';
import { flyTo, loadFlight } from '../inputs.ts';
import { describeError } from '../system-error.ts';

const RENDERERS: Record<string, (screen: Screen) => string | Uint8Array> = {
  '.png': canopyPng,
  '.svg': canopySvg,
};

export const renderCommand: Command = {
  takesScenario: true,
  options: ['world', 'frame', 'out'],
  async run(options, scenarioPath): Promise<void> {
    const { out } = options;
    if (options.frame === undefined) throw new UsageError('render needs --frame N.');
    if (out === undefined) throw new UsageError('render needs --out FILE.');
    const frame = wholeNumberOption('frame', options.frame);
    const render = RENDERERS[extname(out).toLowerCase()];
    if (!render) throw new UsageError(`--out must end in .png or .svg, which "${out}" does not.`);

    const picture = render(flyTo(await loadFlight(scenarioPath, options.world, frame), frame));
    try {
      await writeFile(out, picture);
    } catch (error) {
      throw new Error(`${out}: Cannot write it: ${describeError(error)}.`);
    }
  },
};
