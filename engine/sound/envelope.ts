// An envelope changes a note's level and pitch at every tick. Its level goes through attack, decay, sustain and
// release, and meanwhile its pitch goes round and round three sections.

export interface Envelope {
  /** For each section: how much the pitch changes at each step, and how many steps there are. */
  readonly pitchChanges: readonly number[];
  readonly steps: readonly number[];
  /** For each phase: how much the level changes at each step. */
  readonly levelChanges: readonly number[];
  /** The levels at which the attack and the decay end. The other phases end at 0. */
  readonly targets: readonly number[];
}

export const LOUDEST_LEVEL = 127;
const [RELEASE, FINISHED] = [3, 4];

/** How far one note has got through its envelope. */
export class EnvelopeProgress {
  #phase = 0;
  #section = -1;
  #stepsLeft = 0;
  #offset = 0;

  get isFinished(): boolean {
    return this.#phase === FINISHED;
  }

  release(): void {
    this.#phase = Math.max(this.#phase, RELEASE);
  }

  stepLevel({ levelChanges, targets }: Envelope, level: number): number {
    const change = levelChanges[this.#phase];
    const target = targets[this.#phase] ?? 0;
    const next = Math.max(0, Math.min(LOUDEST_LEVEL, level + change));
    if (change > 0 ? next <= target : next > target) return next;
    this.#phase++;
    return target + 1;
  }

  /** What to add to the note's pitch. A section with no steps gives nothing, and so holds the pitch for a tick. */
  stepPitch({ pitchChanges, steps }: Envelope): number | undefined {
    if (this.#stepsLeft === 0) {
      this.#section = (this.#section + 1) % steps.length;
      this.#stepsLeft = steps[this.#section];
      if (this.#section === 0) this.#offset = 0;
    }
    if (this.#stepsLeft === 0) return undefined;
    this.#stepsLeft--;
    this.#offset += pitchChanges[this.#section];
    return this.#offset;
  }
}
