import { extentsOf, type Label, labelsAt, PIECES } from '../../engine/machine/index.ts';

/** The routine whose bytes hold another: itself, unless it is only a second way in, as UpdateDash7To11 is. */
export function holderOf({ name, address }: { name: string; address: number }): string {
  return extentsOf(name).length > 0 ? name : labelsAt(PIECES, address)[0].name;
}

/** The stretches of memory that a routine fills. Two routines have a second one. */
export function extentsOfRoutine(routine: { name: string; address: number }): Label[] {
  const holder = holderOf(routine);
  return extentsOf(holder).map((extent) =>
    holder === routine.name ? extent : { ...extent, start: routine.address },
  );
}
