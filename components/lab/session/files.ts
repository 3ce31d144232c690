// Files into and out of the lab.

import { InputError, printable } from '../../../engine/files/input-error.ts';
import { looksLikeJson } from '../../../engine/files/json.ts';
import { readScenario, writeScenario } from '../../../engine/files/scenario-file.ts';
import type { Timeline } from '../../../engine/replay/timeline.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { offerDisc } from '../../disc/dialog.tsx';
import { bytesOf } from '../../disc/disc.ts';
import { newFlightId } from './kept-flights.ts';
import { openFlight } from './opening.ts';
import { notice } from './session.ts';

/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 1000;

export function download(name: string, contents: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

export function downloadTable(name: string, rows: readonly (readonly (string | number)[])[]): void {
  const field = (value: string | number): string | number =>
    /[",\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : value;
  download(`${name}.csv`, rows.map((row) => `${row.map(field).join(',')}\r\n`).join(''), 'text/csv');
}

export function saveFlight({ scenario, world }: Timeline): void {
  download('flight.json', writeScenario({ ...scenario, world: worldChecksum(world) }), 'application/json');
}

function isScenario(bytes: Uint8Array): boolean {
  return looksLikeJson(bytes) && /\b(seed|steps)\b/i.test(new TextDecoder().decode(bytes));
}

/** Opens a scenario as a flight, and anything else as a world. */
export async function openFile(file: File): Promise<void> {
  const name = printable(file.name);
  try {
    const bytes = await bytesOf(file);
    if (!isScenario(bytes)) return await offerDisc(file);
    let summary = '';
    openFlight(
      (worlds) => {
        const flight = readScenario(bytes, ...worlds);
        summary = printable(flight.summary ?? '', 300);
        return { flight, world: flight.world ?? worldChecksum(worlds[0]) };
      },
      {
        id: newFlightId(),
        onOpen() {
          notice.value = { text: `Opened ${name}. ${summary}` };
        },
      },
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notice.value = { text: `${name} was not opened. ${error.message}`, isProblem: true };
  }
}

export function acceptDroppedFiles(): void {
  document.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
}
