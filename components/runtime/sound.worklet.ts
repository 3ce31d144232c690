// Runs the synthesiser on the browser's audio thread. A message is some commands, or null to fall silent.

import type { SoundCommand } from '../../engine/sound/index.ts';
import { Synthesiser } from '../../engine/sound/index.ts';

// TypeScript has no library for a worklet's globals.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

class SynthesiserProcessor extends AudioWorkletProcessor {
  #synthesiser: Synthesiser | undefined;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<readonly SoundCommand[] | null>) => {
      this.#synthesiser = data ? (this.#synthesiser ?? new Synthesiser(sampleRate)) : undefined;
      if (data) this.#synthesiser?.play(data);
    };
  }

  process(_inputs: Float32Array[][], [[output]]: Float32Array[][]): boolean {
    if (this.#synthesiser) this.#synthesiser.fill(output);
    else output.fill(0);
    return true;
  }
}

registerProcessor('synthesiser', SynthesiserProcessor);
