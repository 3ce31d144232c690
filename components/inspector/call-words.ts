import type { Call } from '../../engine/trace/index.ts';
import { partOf, routineOf } from '../../engine/trace/index.ts';
import { formatCell } from '../kit/format.ts';
import { partPath, routinePath } from '../kit/links/paths.ts';

/** What each of the main loop's parts is for, from part 1. */
export const PART_TITLES: readonly string[] = [
  'Fly and fire',
  'Forget the objects',
  'Move the bullets',
  'Move the attacker',
  'Transform the shortlist',
  'Check for hits',
  'Check the quit key',
  'Start the Theme',
  'Refuel',
  'Pay for a landing',
  'Check the engine key',
  'Examine hidden lines',
  'Project and draw',
  'Show the scores',
  'Forget hidden points',
];

/** "Part 5" or "ProcessLine". */
export function nameOfCall({ name, part }: Call): string {
  return part ? `Part ${part}` : name;
}

/** "ProcessLine(17, false)". An argument that is not a plain value is left as dots. */
export function signatureOf(call: Call): string {
  if (call.part) return `Part ${call.part}: ${PART_TITLES[call.part - 1].toLowerCase()}`;
  const print = (value: unknown): string => {
    if (typeof value === 'number') return formatCell(value);
    return typeof value === 'object' ? '…' : String(value);
  };
  return `${call.name}(${call.args.map(print).join(', ')})`;
}

/** The name of its function in the engine's source. */
export function functionOf({ name }: Pick<Call, 'name'>): string {
  return name[0].toLowerCase() + name.slice(1);
}

export function pageOf(call: Call): string {
  if (call.part) return partPath(call.part);
  return routinePath(routineOf(call).name, call.kind === 'routine' ? undefined : call.name);
}

/** The routine that a call belongs to or, if that is the main loop itself, the part. */
function ownerOf(call: Call): string {
  const routine = routineOf(call);
  const part = partOf(call)?.part;
  return routine.parent || !part ? routine.name : `part ${part}`;
}

/** "SetPointCoords, in step rotateVelocity of FireGuns". */
export function whereabouts(call: Call): string {
  const { parent } = call;
  if (!parent || call.part) return nameOfCall(call);
  if (call.kind !== 'routine') return `step ${call.name} of ${ownerOf(call)}`;
  return parent.kind === 'step'
    ? `${call.name}, in ${whereabouts(parent)}`
    : `${call.name}, called by ${ownerOf(parent)}`;
}
