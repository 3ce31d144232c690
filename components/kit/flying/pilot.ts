// Turns fingers and keys, which change at any time, into the keys held in each frame.

import { KEYS, type Key } from '../../../engine/game/index.ts';

/** The game acts on these once for each press, so it must see a frame without them between two presses. */
const SWITCHES: readonly Key[] = ['fire', 'undercarriage', 'flaps', 'brakes', 'engine', 'sights'];

export class Pilot {
  /** By the finger or the key on the keyboard that holds each, since two may hold the same. */
  readonly #held = new Map<string | number, Key>();
  /** Pressed since the last frame, perhaps too briefly to be still held. */
  readonly #pressed = new Set<Key>();
  #last: readonly Key[] = [];

  press(source: string | number, key: Key): void {
    if (this.#held.get(source) === key) return;
    this.#held.set(source, key);
    this.#pressed.add(key);
  }

  release(source: string | number): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#pressed.clear();
  }

  /** The keys for the next frame, in a fixed order. */
  sample(): readonly Key[] {
    const held = [...this.#held.values()];
    const mustWait = (key: Key): boolean =>
      SWITCHES.includes(key) && this.#pressed.has(key) && this.#last.includes(key);
    const keys = KEYS.filter((key) => (held.includes(key) || this.#pressed.has(key)) && !mustWait(key));
    for (const key of keys) this.#pressed.delete(key);
    this.#last = keys;
    return keys;
  }
}
