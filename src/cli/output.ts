import { once } from 'node:events';

/** Lines are gathered into writes of about this many characters, since a write for each would be most of the work. */
const BATCH = 1 << 16;

/** Prints lines no faster than they are read, so that a long replay into a slow pipe takes no memory. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH) continue;
    // A write to a closed pipe also returns false, and the wait lets its error be heard.
    if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    batch = '';
  }
  process.stdout.write(batch);
}

export function complain(message: string): void {
  console.error(`inside-aviator: ${message}`);
}
