import { group } from 'd3-array';
import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type Cell, type Field, fieldNamed, isIndexed } from '../../../engine/replay/index.ts';
import { Menu } from './Menu.tsx';

/** What the reference says of a variable. */
export interface VariableNote {
  readonly name: string;
  readonly group: string;
  readonly summary: string;
}

/** The build reads them from the engine's source, in the order in which it declares them. */
export const VariableNotes = createContext<readonly VariableNote[]>([]);

const LONGEST_GIST = 60;

/** As much of a summary as a menu has room for. */
function gistOf(summary: string): string {
  const [clause] = summary.split(/[.:](?: |$)/);
  return clause.length > LONGEST_GIST ? `${clause.slice(0, clause.lastIndexOf(' ', LONGEST_GIST))}…` : clause;
}

export function firstCellOf(field: string): Cell {
  return isIndexed(fieldNamed(field)) ? { field, index: 0 } : { field };
}

interface Props {
  fields: readonly Field[];
  cell: Cell;
  onChange: (cell: Cell) => void;
}

/** Chooses a variable and, if it is a table, one of its entries. */
export function CellPicker({ fields, cell, onChange }: Props): JSX.Element {
  const notes = useContext(VariableNotes).filter((note) => fields.some(({ name }) => name === note.name));
  function pickField(name: string): void {
    const field = fieldNamed(name);
    onChange(
      isIndexed(field)
        ? { field: name, index: Math.min(cell.index ?? 0, field.length - 1) }
        : { field: name },
    );
  }
  return (
    <div class="lab-row">
      <div class="lab-field grow">
        <span aria-hidden="true">Variable</span>
        <select
          class="select"
          aria-label="Variable"
          autocomplete="off"
          value={cell.field}
          onChange={({ currentTarget }) => pickField(currentTarget.value)}
        >
          {[...group(notes, (note) => note.group)].map(([heading, members]) => (
            <optgroup key={heading} label={heading}>
              {members.map(({ name, summary }) => (
                <option key={name} value={name}>
                  {name === cell.field ? name : `${name} · ${gistOf(summary)}`}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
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
      <p class="lab-aside">{notes.find(({ name }) => name === cell.field)?.summary}</p>
    </div>
  );
}
