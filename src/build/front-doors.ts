// Each folder of the engine has a front door, index.ts, through which the rest of the source imports it. To a bundler
// that is an import of the whole folder, so each name is led here straight to the module that declares it.

import { readFileSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import type { Plugin } from 'vite';

const NAMES_FROM = /^(import|export)\s*\{([^}]*)\}\s*from\s*['"](\.[^'"]*)['"];?/gm;
const FRONT_DOOR = /[\\/]engine[\\/]\w+[\\/]index\.ts$/;

function namesIn(list: string): string[] {
  return list.match(/[\w$]+(\s+as\s+[\w$]+)?/g) ?? [];
}

/** The module behind each name of a door, as a path from the door. */
function modulesBehind(door: string): Map<string, string> {
  const statements = [...readFileSync(door, 'utf8').matchAll(NAMES_FROM)];
  return new Map(statements.flatMap(([, , list, path]) => namesIn(list).map((name) => [name, path])));
}

/** Rewrites compiled code, keeping each line where it was. A name that the door lacks is left to fail there. */
export function bypassFrontDoors(code: string, file: string): string {
  return code.replace(NAMES_FROM, (statement, keyword, list, path) => {
    const door = resolve(dirname(file), path);
    if (!FRONT_DOOR.test(door)) return statement;
    const modules = modulesBehind(door);
    const direct = namesIn(list).map((name) => {
      const module = modules.get(name.split(/\s/)[0]) ?? 'index.ts';
      return `${keyword} { ${name} } from './${posix.join(posix.dirname(path), module)}';`;
    });
    return direct.join('') + statement.replace(/[^\n]/g, '');
  });
}

export function frontDoors(): Plugin {
  return {
    name: 'front-doors',
    enforce: 'post',
    transform: (code, id) =>
      id.includes('/node_modules/') ? null : { code: bypassFrontDoors(code, id), map: null },
  };
}
