// The Texas Instruments SN76489, as jsbeeb models it. Channels are numbered as in SOUND: 0 is noise, 1 to 3 are tones.
//
//   divider ─▶ counter ─▶ flip ───────────────────▶ × gain ─┐   (three of these)
//   noise   ─▶ counter ─▶ flip ─▶ shift register ─▶ × gain ─┴─▶ sum

export const COUNTS_PER_SECOND = 250_000;
export const SHIFT_REGISTER_BITS = 15;
/** What the shift register holds when a kind of noise is chosen: a single 1, at the top. */
export const FIRST_NOISE_BITS = 1 << (SHIFT_REGISTER_BITS - 1);

export const SILENT = 15;
/** Each step of attenuation is 2 dB. */
const GAINS = Array.from({ length: 16 }, (_, steps) => (steps === SILENT ? 0 : 10 ** (-steps / 10)));
/** In `noise`: the bit that asks for a hiss, and the rate that means "whatever channel 1 has". */
const [WHITE, BORROWED_RATE] = [4, 3];

/** One shift to the right. The bit that falls out goes back in at the top, for a hiss exclusive-ored with the next. */
export function shiftNoise(bits: number, noise: number): number {
  const fedBack = noise & WHITE ? bits ^ (bits >> 1) : bits;
  return (bits >> 1) | (fedBack & 1 ? FIRST_NOISE_BITS : 0);
}

/** In hertz. */
export function toneFrequency(divider: number): number {
  return COUNTS_PER_SECOND / (2 * divider);
}

export class Chip {
  /** How many counts each half of a tone's wave lasts. Channel 0 has none. */
  readonly dividers = [0, 1008, 1009, 1010];
  readonly attenuations = [SILENT, SILENT, SILENT, SILENT];
  #noise = 0;
  #noiseBits = FIRST_NOISE_BITS;
  readonly #counters = [0, 0, 0, 0];
  readonly #flips = [0, 0, 0, 0];

  get noise(): number {
    return this.#noise;
  }

  set noise(kind: number) {
    this.#noise = kind;
    this.#noiseBits = FIRST_NOISE_BITS;
  }

  /** Runs for one count, and gives the output, from 0 to 4. A channel runs whether or not it can be heard. */
  count(): number {
    let output = 0;
    for (let channel = 0; channel < 4; channel++) {
      if (--this.#counters[channel] <= 0) this.#flip(channel);
      const bit = channel === 0 ? this.#noiseBits & 1 : this.#flips[channel];
      output += bit * GAINS[this.attenuations[channel]];
    }
    return output;
  }

  #flip(channel: number): void {
    this.#flips[channel] ^= 1;
    this.#counters[channel] = channel === 0 ? this.#noiseDivider() : this.dividers[channel];
    if (channel === 0 && this.#flips[0]) this.#noiseBits = shiftNoise(this.#noiseBits, this.#noise);
  }

  #noiseDivider(): number {
    const rate = this.#noise & 3;
    return rate === BORROWED_RATE ? this.dividers[1] : 16 << rate;
  }
}
