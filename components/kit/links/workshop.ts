import { sitePath } from '../../runtime/site-path.ts';
import type { Entry } from './atlas.tsx';

/** The permanent address that opens the workshop at a line, point or object. */
export function workshopPath({ kind, id }: Entry): string {
  return sitePath(`/workshop/#${kind}=${id}`);
}
