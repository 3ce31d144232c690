// Watches the running engine, as a witness for what the reference works out without running it.

import { mainLoop } from '../../../engine/game/main-loop.ts';
import { startGame } from '../../../engine/game/new-game.ts';
import { powerOn } from '../../../engine/game/power-on.ts';
import { ALL_FIELDS } from '../../../engine/replay/fields.ts';
import { applyChanges } from '../../../engine/replay/flat-state.ts';
import { Depth, watch } from '../../../engine/trace/probe.ts';
import { findWrites } from '../../../engine/trace/write-finder.ts';
import { TABLE_NAMES } from '../../../engine/world/table-names.ts';

const NAME_AT = new Map([
  ...ALL_FIELDS.map(({ name, path }) => [path.join('.'), name]),
  ...TABLE_NAMES.map((name) => [`world.${name}`, name]),
]);

/** A view of the game that reports each number, or entry of a table or list, that is got from it. */
function reportingReads(target, path, report) {
  const children = new Map();
  const variable = NAME_AT.get(path);
  const proxy = new Proxy(target, {
    get(_, key) {
      const value = target[key];
      if (typeof value === 'function') {
        if (variable && !['push', 'splice', 'fill', 'set'].includes(key)) report(variable, proxy);
        return value.bind(target);
      }
      if (variable) {
        if (key !== 'length' || Array.isArray(target)) report(variable, proxy);
        return value;
      }
      const within = path ? `${path}.${String(key)}` : String(key);
      if (typeof value === 'number' && NAME_AT.has(within)) report(NAME_AT.get(within), proxy);
      if (typeof value !== 'object' || ['events', 'sounds', 'hiddenThisFrame'].includes(key)) return value;
      if (!children.has(key)) children.set(key, reportingReads(value, within, report));
      return children.get(key);
    },
    set: (_, key, value) => Reflect.set(target, key, value),
  });
  return proxy;
}

/** Adds to `seen` a sentence such as "MainLoop 6 writes firingStatus" for each thing that a flight does. */
export function observe(world, { seed, steps }, seen, { reads }) {
  const state = powerOn(world, seed);
  const stack = [];
  const said = {};
  const ownerFor = (label, args) => {
    said[label] ??= { calls: new Set(), reads: new Set(), writes: new Set() };
    return { said: said[label], args };
  };
  const say = (verb, name, owner = stack.at(-1)) => owner?.said[verb].add(name);

  // A table that is handed to a routine is credited to the routine that chose it.
  const noteRead = (name, container) =>
    say(
      'reads',
      name,
      stack.findLast(({ args }) => container === game || !args.includes(container)),
    );
  const game = reads ? reportingReads(state, '', noteRead) : state;
  const watcher = {
    depth: Depth.all,
    enter(name, args, kind, part) {
      if (kind === 'routine') say('calls', name);
      if (kind === 'routine') stack.push(ownerFor(name, args));
      else stack.push(part ? ownerFor(`MainLoop ${part}`, []) : stack.at(-1));
    },
    exit: () => stack.pop(),
    wrote: reads ? undefined : findWrites(state, ({ name }) => say('writes', name)),
  };
  watch(watcher, () => {
    startGame(game, new Set());
    for (const { frames, keys, passes = 1, set } of steps) {
      if (set) applyChanges(state, set);
      for (let frame = 0; frame < frames; frame++) mainLoop(game, new Set(keys), passes);
    }
  });
  for (const [label, verbs] of Object.entries(said)) {
    for (const [verb, names] of Object.entries(verbs))
      for (const name of names) seen.add(`${label} ${verb} ${name}`);
  }
}
