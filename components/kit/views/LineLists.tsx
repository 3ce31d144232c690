import type { JSX } from 'preact';
import { formatCount } from '../format.ts';
import './line-lists.css';

/** A game will do. */
export interface Lists {
  readonly linesToShow: readonly number[];
  readonly linesToHide: readonly number[];
}

interface Props {
  lists: Lists;
  /** The lists a moment ago. A line that has changed lists since is marked. */
  before?: Lists;
  /** The lines in the picture, which are filled in. */
  drawn?: readonly number[];
  /** The lines to pick out in orange. */
  selected?: readonly number[];
  /** Called on a click or tap. Give the keyboard a LinePicker too. */
  onPick?: (line: number) => void;
  /** How many chips of each list to keep room for, so that the height stays the same. Any more add rows. */
  room?: readonly [shown: number, hidden: number];
  /** Shows only this many from the front of the queue, and this many from the back. */
  queueEnds?: number;
}

const NOTES = { linesToShow: 'all tested in every frame', linesToHide: 'a queue, front first' };

/** `linesToShow` and `linesToHide`, as a chip for each entry. */
export function LineLists(props: Props): JSX.Element {
  const { lists, before, drawn = [], selected = [], onPick, queueEnds = Infinity } = props;
  const { room = [56, Math.min(193, 2 * queueEnds + 1)] } = props;

  function chip(name: keyof Lists, line: number, place: number): JSX.Element {
    const classes = [
      name === 'linesToShow' && drawn.includes(line) && 'drawn',
      before && !before[name].includes(line) && 'arrived',
      selected.includes(line) && 'selected',
    ];
    // A chip that is moved need not be laid out again. Only the trails can be in a list twice.
    const key = lists[name].indexOf(line) === place ? line : `${line} again at ${place}`;
    return (
      <li key={key} class={classes.filter(Boolean).join(' ') || undefined} data-term={`line-${line}`}>
        {line}
      </li>
    );
  }
  function chips(name: keyof Lists): JSX.Element[] {
    const all = lists[name].map((line, place) => chip(name, line, place));
    if (name === 'linesToShow' || all.length <= 2 * queueEnds + 1) return all;
    return all.toSpliced(queueEnds, all.length - 2 * queueEnds, <li class="gap">…</li>);
  }
  function pick({ target }: MouseEvent): void {
    const { tagName, textContent } = target as HTMLElement;
    if (tagName === 'LI' && /^\d+$/.test(textContent ?? '')) onPick?.(Number(textContent));
  }

  return (
    <div class={onPick ? 'line-lists pickable' : 'line-lists'}>
      {(['linesToShow', 'linesToHide'] as const).map((name, index) => (
        <div key={name} class={name}>
          <p data-term={name}>
            <code>{name}</code> {formatCount(lists[name].length, 'line')}, {NOTES[name]}
          </p>
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut for pointers; figures give the keyboard a control */}
          <ol aria-label={name} style={{ '--room': room[index] }} onClick={pick}>
            {chips(name)}
          </ol>
        </div>
      ))}
    </div>
  );
}
