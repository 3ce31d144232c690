// Unpacks the real tarball into an empty project, with only its declared dependencies beside it, and uses it there.

import { execSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { node, scratchFolder, started } from './running.ts';

const project = scratchFolder();
const alone = scratchFolder();
const modules = join(project, 'node_modules');
const cli = join(modules, manifest.name, manifest.bin['inside-aviator']);

const manual = readFileSync('docs/library.md', 'utf8').replaceAll('\r\n', '\n');
/** Each example in the manual, with the output that is printed under it. */
const examples = [...manual.matchAll(/^```(js|sh|json)\n(.*?)```\n(?:\n```text\n(.*?)```)?/gms)].map(
  ([, language, code, output = '']) => ({ language, code, output }),
);
const examplesIn = (language: string) => examples.filter((example) => example.language === language);

beforeAll(() => {
  execSync(`npm pack --pack-destination "${project}"`, { stdio: 'pipe' });
  execSync(`tar -xzf ${readdirSync(project)[0]}`, { cwd: project });
  mkdirSync(modules);
  renameSync(join(project, 'package'), join(modules, manifest.name));
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(modules, name), 'junction');
  }
  writeFileSync(join(project, 'flight.json'), examplesIn('json')[0].code);
});

test('it brings its licence, and no build tools or install scripts', () => {
  expect(readdirSync(join(modules, manifest.name))).toEqual(expect.arrayContaining(['LICENSE', 'NOTICE']));
  expect(Object.keys(manifest.dependencies)).toEqual(['@polka/compression', 'fflate', 'sirv', 'valibot']);
  expect(Object.keys(manifest.scripts).filter((name) => name.endsWith('install'))).toEqual([]);
});

test('its module for plain pages has the same exports, with nothing beside it', () => {
  const exportsOf = (specifier: string, folder: string) =>
    node(['-e', `import('${specifier}').then((all) => console.log(Object.keys(all).join()))`], folder).stdout;
  copyFileSync(join(modules, manifest.name, 'dist/inside-aviator.js'), join(alone, 'alone.mjs'));
  const expected = exportsOf(manifest.name, project);
  expect(expected).toContain('strokesAt');
  expect(exportsOf('./alone.mjs', alone)).toBe(expected);
  expect(exportsOf(`${manifest.name}/inside-aviator.js`, project)).toBe(expected);
});

test('it serves the site on loopback, and says so if the port is taken', async () => {
  const { output } = await started([cli, 'serve', '--port', '0']);
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\S*/.exec(output) ?? expect.unreachable(output);
  expect(await (await fetch(url)).text()).toContain('Inside Aviator');
  expect((await fetch(`${url}about/`)).status).toBe(200);
  expect((await fetch(`${url}nowhere/`)).status).toBe(404);
  expect(node([cli, 'serve', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
});

describe('the manual', () => {
  test('lists exactly what the library exports', () => {
    const exported = node(
      ['-e', `import('${manifest.name}').then((all) => console.log(Object.keys(all).join()))`],
      project,
    );
    const listed = [...manual.split('### Exports')[1].matchAll(/^\| `(?:new )?(\w+)/gm)].map(
      ([, name]) => name,
    );
    expect(exported.stdout.trim().split(',').sort()).toEqual(listed.sort());
  });

  test('has commands that print what it says', () => {
    const commands = examplesIn('sh').filter(({ code }) => code.startsWith('npx inside-aviator'));
    expect(commands.length).toBeGreaterThan(1);
    for (const { code, output } of commands) {
      expect(node([cli, ...code.trim().split(' ').slice(2)], project)).toEqual({
        status: 0,
        stdout: output,
        stderr: '',
      });
    }
    expect(existsSync(join(project, 'canopy.png'))).toBe(true);
  });

  test('has programs that print what it says, and that pass a strict type check', () => {
    const files = examplesIn('js').map(({ code, output }, index) => {
      const file = `example-${index}.mjs`;
      writeFileSync(join(project, file), code);
      expect(node([file], project, { ...process.env, FORCE_COLOR: '0' })).toEqual({
        status: 0,
        stdout: output,
        stderr: '',
      });
      return file;
    });
    expect(files.length).toBeGreaterThan(2);

    const misuse = `import { ACORNSVILLE, replay } from '${manifest.name}';
      // @ts-expect-error
      replay(ACORNSVILLE, { seed: 1, steps: [{ frames: 1, keys: ['jump'] }] });`;
    writeFileSync(join(project, 'misuse.mts'), misuse);
    const flags = [
      '--strict',
      '--noEmit',
      '--allowJs',
      '--checkJs',
      '--module',
      'nodenext',
      '--types',
      'node',
    ];
    const tsc = [
      resolve('node_modules/typescript/bin/tsc'),
      ...flags,
      '--typeRoots',
      resolve('node_modules/@types'),
    ];
    expect(node([...tsc, ...files, 'misuse.mts'], project)).toMatchObject({ status: 0, stdout: '' });
  });
});
