import type { State } from '../game/index.ts';
import type { Field } from '../replay/index.ts';
import { type CellValue, contentsOf, readCell, type Table } from '../replay/index.ts';

/**
 * The probe reports a write once it has been made, so what the cell held before must be remembered apart.
 * A frame writes only a few of the tables, and only those are copied.
 */
export class Shadow {
  readonly #start: State;
  readonly #tables = new Map<Field, Table>();
  readonly #wholes = new Map<Field, CellValue>();

  constructor(start: State) {
    this.#start = start;
  }

  /** Notes a cell's new value, and gives the one that it replaces. */
  swap(field: Field, index: number | undefined, value: CellValue): CellValue {
    if (index === undefined) {
      const previous = this.#wholes.get(field) ?? readCell(this.#start, { field: field.name });
      this.#wholes.set(field, value);
      return previous;
    }
    const table = this.#tables.get(field) ?? this.#copy(field);
    const previous = table[index];
    table[index] = value as number;
    return previous;
  }

  #copy(field: Field): Table {
    const table = (contentsOf(this.#start, field) as Table).slice();
    this.#tables.set(field, table);
    return table;
  }
}
