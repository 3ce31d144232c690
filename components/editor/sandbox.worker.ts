import variant from '@jitl/quickjs-wasmfile-release-sync';
import { expose } from 'comlink';
import { loadInterpreter, Player } from '../../engine/editing/index.ts';

/** Less than the page's watchdog allows, since only the interpreter can say on which line a loop was stopped. */
const FRAME_MS = 1000;

let player: Player;

const worker = {
  /** Starts a new interpreter. Says how many milliseconds it took to read the game, which is a measure of this machine. */
  async start(wasm: ArrayBuffer): Promise<number> {
    const interpreter = await loadInterpreter(variant, wasm);
    const began = performance.now();
    player = new Player(interpreter, FRAME_MS);
    return performance.now() - began;
  },
  ask: (method: keyof Player, args: unknown[]): unknown => Reflect.apply(player[method], player, args),
};

export type SandboxWorker = typeof worker;

expose(worker);
