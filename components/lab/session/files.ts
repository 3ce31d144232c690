// Files into and out of the lab.

import { InputError, printable } from '../../../engine/files/input-error.ts';
import { looksLikeJson } from '../../../engine/files/json.ts';
import type { LabLink } from '../../../engine/files/link-format.ts';
import { type FlightFile, readFlightFile, writeFlightFile } from '../../../engine/files/scenario-file.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { offerDisc } from '../../disc/dialog.tsx';
import { bytesOf } from '../../disc/disc.ts';
import { download } from '../../runtime/download.ts';
import { ownershipOfFile } from './kept-flights.ts';
import { openFlight, type Worlds } from './opening.ts';
import { notice, update } from './session.ts';

export function downloadTable(name: string, rows: readonly (readonly (string | number)[])[]): void {
  const field = (value: string | number): string | number =>
    /[",\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : value;
  download(`${name}.csv`, rows.map((row) => `${row.map(field).join(',')}\r\n`).join(''), 'text/csv');
}

export function saveFlight(file: FlightFile, name?: string): void {
  download(`${name || 'flight'}.json`, writeFlightFile(file), 'application/json');
}

function isScenario(bytes: Uint8Array): boolean {
  return looksLikeJson(bytes) && /\b(seed|steps)\b/i.test(new TextDecoder().decode(bytes));
}

function openScenario(bytes: Uint8Array, name: string): void {
  let file: FlightFile;
  function read(worlds: Worlds): LabLink {
    const { flight, ...place } = readFlightFile(bytes, ...worlds);
    const world = flight.world ?? worldChecksum(worlds[0]);
    file = { ...place, flight: { ...flight, world } };
    return { ...file, world };
  }
  function onOpen(): void {
    update({ own: ownershipOfFile(file, name.replace(/\.json$/i, '')) });
    notice.value = { text: `Opened ${name}. ${printable(file.flight.summary ?? '', 300)}` };
  }
  openFlight(read, { onOpen });
}

/** Opens a scenario as a flight, and anything else as a world. */
export async function openFiles(file: File): Promise<void> {
  const name = printable(file.name);
  try {
    const bytes = await bytesOf(file);
    if (isScenario(bytes)) openScenario(bytes, name);
    else await offerDisc(file);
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
    openFiles(file);
  });
}
