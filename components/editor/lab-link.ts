import type { Edits } from '../../engine/editing/edits.ts';
import { writeLabLink } from '../../engine/files/link-writer.ts';
import type { Scenario } from '../../engine/replay/scenario.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../engine/world/checksum.ts';
import { sitePath } from '../runtime/site-path.ts';

/** The address at which the lab has these edits, and this moment of a flight in our world. */
export function editedFlightPath(edits: Edits, flight: Scenario, frame: number): string {
  return sitePath(
    `/lab/${writeLabLink({ flight, world: worldChecksum(ACORNSVILLE), position: { frame }, edits })}`,
  );
}
