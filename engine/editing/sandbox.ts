import type { Fault } from '../replay/index.ts';
import type { Player } from './player.ts';

/** A Player that is somewhere else. */
export type Ask = <M extends keyof Player>(
  method: M,
  ...args: Parameters<Player[M]>
) => Promise<ReturnType<Player[M]>>;

/** A place for a Player to live, which can be knocked down. In a browser it is a worker. */
export interface Home {
  /** Rejects with a FaultError if the Player has stopped answering. */
  readonly ask: Ask;
  /** Puts a new Player, with a new interpreter, in the old one's place. The game need not be read again. */
  renew(): Promise<void>;
  destroy(): void;
}

/** Where edited code runs. It does one job at a time, and has a new Player after any fault that code has caused. */
export class Sandbox {
  readonly #build: () => Promise<Home>;
  #home: Home | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(build: () => Promise<Home>) {
    this.#build = build;
  }

  use<T>(job: (ask: Ask) => Promise<T>): Promise<T> {
    const done = this.#queue.then(() => job(this.#ask));
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Frees the memory. The sandbox can still be used, and starts afresh. */
  close(): void {
    this.#home?.destroy();
    this.#home = undefined;
  }

  readonly #ask: Ask = async (method, ...args) => {
    try {
      this.#home ??= await this.#build();
      const outcome: { fault?: Fault } = await this.#home.ask(method, ...args);
      // An edit that could not be read has not been run.
      if (outcome.fault && outcome.fault.kind !== 'edit') await this.#home.renew().catch(() => this.close());
      return outcome as never;
    } catch (error) {
      this.close();
      throw error;
    }
  };
}
