import { writeLabLink } from '../../engine/files/index.ts';
import type { Edits, Scenario } from '../../engine/replay/index.ts';
import { ACORNSVILLE, worldChecksum } from '../../engine/world/index.ts';
import { sitePath } from '../runtime/site-path.ts';

/** The address at which the lab has these edits, and this moment of a flight in our world. */
export function editedFlightPath(edits: Edits, flight: Scenario, frame: number): string {
  return sitePath(
    `/lab/${writeLabLink({ flight, world: worldChecksum(ACORNSVILLE), position: { frame }, edits })}`,
  );
}
