import type { State } from '../game/index.ts';
import {
  ALL_FIELDS,
  contentsOf,
  type Field,
  holderOf,
  isIndexed,
  keyOf,
  type Table,
} from '../replay/index.ts';
import type { Watcher } from './probe.ts';

/** Maps each object and array in a state to the field that it is, or to the numeric fields that it holds. */
export function containersOf(state: State): Map<unknown, Field | Map<string | number, Field>> {
  const containers = new Map<unknown, Field | Map<string | number, Field>>();
  for (const field of ALL_FIELDS) {
    if (field.shape !== 'number') {
      containers.set(contentsOf(state, field), field);
      continue;
    }
    const holder = holderOf(state, field);
    const byKey = (containers.get(holder) as Map<string | number, Field> | undefined) ?? new Map();
    containers.set(holder, byKey.set(keyOf(field), field));
  }
  return containers;
}

/** The probe reports every write, by container and key. This names the cells of those that were to the state. */
export function findWrites(
  state: State,
  found: (field: Field, index?: number, table?: Table) => void,
): Watcher['wrote'] {
  const containers = containersOf(state);
  return (container, from, to) => {
    const known = containers.get(container);
    if (known === undefined) return;
    if (known instanceof Map) {
      for (const field of from === undefined ? known.values() : [known.get(from)]) if (field) found(field);
    } else if (!isIndexed(known)) {
      found(known);
    } else {
      const first = Number(from ?? 0);
      const end = to ?? (from === undefined ? known.length : first + 1);
      for (let index = first; index < end; index++) found(known, index, container as Table);
    }
  };
}
