import { setImmediate } from 'node:timers/promises';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import { Player } from '../../../engine/editing/player.ts';
import { loadInterpreter } from '../../../engine/editing/realm.ts';
import { Sandbox } from '../../../engine/editing/sandbox.ts';

/** The sandbox without its worker, and so without the watchdog, which the browser's tests cover. */
export function localSandbox(frameMs?: number) {
  return new Sandbox(async () => {
    let player: Player;
    async function renew() {
      player = new Player(await loadInterpreter(variant), frameMs);
    }
    await renew();
    async function ask(method, ...args) {
      await setImmediate();
      return structuredClone(player[method](...args));
    }
    return { ask, renew, destroy() {} };
  });
}
