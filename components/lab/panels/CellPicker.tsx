import type { JSX } from 'preact';
import { type Cell, isIndexed } from '../../../engine/replay/cells.ts';
import { type Field, fieldNamed } from '../../../engine/replay/fields.ts';
import { Menu } from './Menu.tsx';

interface Props {
  fields: readonly Field[];
  cell: Cell;
  onChange: (cell: Cell) => void;
}

/** Chooses a variable and, if it is a table, one of its entries. */
export function CellPicker({ fields, cell, onChange }: Props): JSX.Element {
  function pickField(name: string): void {
    const field = fieldNamed(name);
    onChange(
      isIndexed(field)
        ? { field: name, index: Math.min(cell.index ?? 0, field.length - 1) }
        : { field: name },
    );
  }
  return (
    <>
      <Menu
        label="Variable"
        value={cell.field}
        options={fields.map(({ name }) => [name, name])}
        onChange={pickField}
      />
      {cell.index !== undefined && (
        <Menu
          label="Entry"
          value={cell.index}
          options={Array.from({ length: fieldNamed(cell.field).length }, (_, index) => [
            index,
            String(index),
          ])}
          onChange={(index) => onChange({ field: cell.field, index })}
        />
      )}
    </>
  );
}
