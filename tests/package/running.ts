import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

/** An empty folder that lasts as long as the test file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'inside-aviator-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function node(args: string[], cwd?: string, env = process.env) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr };
}

/** Starts a program that goes on running, and waits for its first output. It is stopped when the test ends. */
export async function started(args: string[]) {
  const child = spawn(process.execPath, args);
  onTestFinished(() => void child.kill());
  const [first] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  return { child, output: String(first) };
}
