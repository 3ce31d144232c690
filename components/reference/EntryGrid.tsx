import type { JSX } from 'preact';
import type { List, Table } from '../../engine/replay/index.ts';
import { flattenStroke } from '../../engine/replay/index.ts';
import { formatCell } from '../kit/format.ts';
import { ScrollBox } from './CallTables.tsx';

interface Props {
  label: string;
  entries: Table | List;
  /** Entries that differ from these are marked. */
  earlier?: Table;
  picked?: number;
  /** Called on a click or tap. The keyboard needs another way to make the same choice. */
  onPick?: (index: number) => void;
}

function describeEntry(entry: List[number]): string {
  return typeof entry === 'number' ? formatCell(entry) : flattenStroke(entry).join(' ');
}

/** Every entry of a table or a list, each under its index. */
export function EntryGrid({ label, entries, earlier, picked, onPick }: Props): JSX.Element {
  if (entries.length === 0) return <p class="table-note">The list is empty.</p>;
  const kind = typeof entries[0] === 'number' ? (onPick ? 'pickable' : '') : 'strokes';
  return (
    <ScrollBox label={label}>
      <ol class={`entries ${kind}`} start={0}>
        {Array.from<List[number]>(entries).map((entry, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut for pointers; the keyboard has a slider
          <li
            key={index}
            class={earlier && earlier[index] !== entry ? 'changed' : undefined}
            aria-current={index === picked || undefined}
            onClick={() => onPick?.(index)}
          >
            {describeEntry(entry)}
          </li>
        ))}
      </ol>
    </ScrollBox>
  );
}
