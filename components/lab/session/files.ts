// Files into and out of the lab.

import type { LabLink } from '../../../engine/files/index.ts';
import {
  type FlightFile,
  isScenarioFile,
  printable,
  readFlightFile,
  writeFlightFile,
} from '../../../engine/files/index.ts';
import { worldChecksum } from '../../../engine/world/index.ts';
import { offerDisc } from '../../disc/dialog.tsx';
import { bytesOf } from '../../disc/disc.ts';
import { download } from '../../runtime/download.ts';
import { takeHandedFlight } from '../../runtime/handed-flight.ts';
import { ownershipOfFile } from './kept-flights.ts';
import { openFlight, type Worlds } from './opening.ts';
import { notice, session, update } from './session.ts';

export function downloadTable(name: string, rows: readonly (readonly (string | number)[])[]): void {
  const field = (value: string | number): string | number =>
    /[",\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : value;
  download(`${name}.csv`, rows.map((row) => `${row.map(field).join(',')}\r\n`).join(''), 'text/csv');
}

export function saveFlight(file: FlightFile, name?: string): void {
  download(`${name || 'flight'}.json`, writeFlightFile(file), 'application/json');
}

function openScenario(bytes: Uint8Array, fileName: string, passedOver: readonly string[]): void {
  const name = printable(fileName);
  function read(worlds: Worlds): LabLink {
    const file = readFlightFile(bytes, ...worlds);
    return { ...file, world: file.flight.world ?? worldChecksum(worlds[0]) };
  }
  function onOpen(): void {
    const { summary = '' } = session.peek().timeline.scenario;
    update({ own: ownershipOfFile(session.peek(), name.replace(/\.json$/i, '')) });
    const rest =
      passedOver.length > 0
        ? `Flights open one at a time, so not ${printable(passedOver.join(', '), 300)}.`
        : '';
    notice.value = {
      text: `Opened ${name}. ${rest} ${printable(summary, 300)} ${notice.peek()?.text ?? ''}`,
    };
  }
  openFlight(read, { onOpen });
}

/** Opens the first scenario as a flight, after trying the other kinds of file as its world. */
export async function openFiles(...files: File[]): Promise<void> {
  const others: File[] = [];
  const flights: { bytes: Uint8Array; name: string }[] = [];
  for (const file of files) {
    // The disc's dialog says what is wrong with a file that cannot be read.
    const bytes = await bytesOf(file).catch(() => undefined);
    if (bytes && isScenarioFile(bytes)) flights.push({ bytes, name: file.name });
    else others.push(file);
  }
  if (others.length > 0) await offerDisc(...others);
  const [first, ...rest] = flights;
  if (first)
    openScenario(
      first.bytes,
      first.name,
      rest.map(({ name }) => name),
    );
}

/** Opens what is dropped on the lab, and a flight that was dropped on the page before. */
export function acceptDroppedFiles(): void {
  document.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    openFiles(...files);
  });
  const handed = takeHandedFlight();
  if (handed) openFiles(handed);
}
