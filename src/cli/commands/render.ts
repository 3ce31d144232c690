import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { canopyPng, canopySvg, screenPng, screenSvg } from '../../../engine/render/index.ts';
import { type Command, UsageError, wholeNumberOption } from '../arguments.ts';
import { flyTo, loadFlight } from '../inputs.ts';
import { describeError } from '../system-error.ts';

const SCALE = 4;

const RENDERERS: Record<
  string,
  { canopy: typeof canopyPng | typeof canopySvg; screen: typeof screenPng | typeof screenSvg }
> = {
  '.png': { canopy: canopyPng, screen: screenPng },
  '.svg': { canopy: canopySvg, screen: screenSvg },
};

export const renderCommand: Command = {
  takesScenario: true,
  options: ['world', 'frame', 'out', 'screen', 'panel'],
  async run(options, scenarioPath): Promise<void> {
    const { out } = options;
    if (options.frame === undefined) throw new UsageError('render needs --frame N.');
    if (out === undefined) throw new UsageError('render needs --out FILE.');
    if (options.panel !== undefined && !options.screen) throw new UsageError('--panel needs --screen.');
    const frame = wholeNumberOption('frame', options.frame);
    const render = RENDERERS[extname(out).toLowerCase()];
    if (!render) throw new UsageError(`--out must end in .png or .svg, which "${out}" does not.`);

    const flight = await loadFlight(scenarioPath, options, frame);
    const game = flyTo(flight, frame);
    const picture = options.screen ? render.screen(game, SCALE, flight.panel) : render.canopy(game, SCALE);
    try {
      await writeFile(out, picture);
    } catch (error) {
      throw new Error(`${out}: Cannot write it: ${describeError(error)}.`);
    }
  },
};
