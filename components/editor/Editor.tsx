import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Editable } from '../../engine/editing/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { UnkeptNotice } from '../kit/kept/UnkeptNotice.tsx';
import type { Kept } from '../runtime/shelf.ts';
import { CodeEditor } from './CodeEditor.tsx';
import { editShelf, keptEdits } from './kept-edits.ts';
import { Result } from './Result.tsx';
import { faultWords } from './verdict.ts';
import type { Workbench } from './workbench.ts';

interface Props {
  bench: Workbench;
  editable: Editable;
  editables: readonly Editable[];
  /** What it opens with, unless the reader left an edit here. The game's own text, if left out. */
  start?: string;
  onClose(): void;
}

/** One declaration, open for editing in a page. Every keystroke is kept. */
export function Editor({ bench, editable, editables, start = editable.text, onClose }: Props): JSX.Element {
  const { name } = editable;
  const { experiment } = bench;
  const versions = keptEdits().filter(({ edits }) => Object.hasOwn(edits, name));
  const [resumed] = useState(() => {
    const newest = versions.find(
      (version) => version.experiment === experiment && Object.keys(version.edits).length === 1,
    );
    return newest?.isSetAside ? undefined : newest;
  });
  const kept = useRef<Kept | undefined>(resumed?.kept);
  const [text, setText] = useState(resumed?.edits[name] ?? start);

  function show(next: string): void {
    setText(next);
    bench.active.value = kept;
    bench.edit(name, next === editable.text ? undefined : next);
  }
  function type(next: string): void {
    kept.current = editShelf.keep({ name, edits: { [name]: next }, experiment }, kept.current);
    show(next);
  }
  /** The text that was there stays on the shelf, and whatever is typed next is a new entry. */
  function replace(next: string): void {
    if (kept.current) editShelf.annotate(kept.current, { isSetAside: true });
    kept.current = undefined;
    show(next);
  }
  useLayoutEffect(() => {
    show(text);
    return () => {
      if (bench.active.peek() === kept) bench.active.value = undefined;
      bench.edit(name);
    };
  }, []);

  const earlier = versions.filter(({ edits }) => edits[name] !== text && edits[name] !== start);
  const isActive = bench.active.value === kept;
  const [fault, comparison] = [bench.fault.value, bench.comparison.value];
  function noteFocus(): void {
    bench.active.value ??= kept;
  }
  return (
    <div class="editor" onFocusIn={noteFocus}>
      <CodeEditor editable={editable} editables={editables} text={text} onChange={type} fault={fault} />
      <div class="editor-tools">
        <Button onClick={() => replace(start)} disabled={text === start}>
          Reset
        </Button>
        <Button onClick={onClose}>Close</Button>
        {earlier.length > 0 && (
          <select
            aria-label="Your earlier edits"
            value=""
            onChange={({ currentTarget }) => replace(earlier[currentTarget.selectedIndex - 1].edits[name])}
          >
            <option value="" disabled>
              Earlier edits…
            </option>
            {earlier.map(({ kept: { id, entry } }) => (
              <option key={id} value={id}>
                {new Date(entry?.savedAt ?? 0).toLocaleString()}
              </option>
            ))}
          </select>
        )}
        {text === resumed?.edits[name] && text !== start && <span>This is your edit, as you left it.</span>}
      </div>
      <UnkeptNotice />
      <div role="alert">
        {fault && (isActive || fault.name === name) && (
          <p class="edit-fault">
            <span>{faultWords(fault)}</span>
            {fault.kind === 'fetch' && <Button onClick={() => bench.fly()}>Try again</Button>}
          </p>
        )}
      </div>
      {isActive &&
        (comparison ? (
          <Result bench={bench} comparison={comparison} />
        ) : (
          <progress value={bench.progress.value} aria-label="Flying the edited game" />
        ))}
    </div>
  );
}
