import { autocompletion, type Completion, completeFromList } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import {
  completionPath,
  javascript,
  javascriptLanguage,
  scopeCompletionSource,
} from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Editable } from '../../engine/editing/index.ts';
import { powerOn } from '../../engine/game/index.ts';
import type { Fault } from '../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';
import './editor.css';

interface Props {
  editable: Editable;
  /** For completion. */
  editables: readonly Editable[];
  text: string;
  /** Only for what the reader types. */
  onChange(text: string): void;
  /** It is marked if it is in this edit. */
  fault?: Fault;
}

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator], color: 'var(--purple)' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.typeName,
    ],
    color: 'var(--blue)',
  },
  { tag: tags.string, color: 'var(--green)' },
  { tag: [tags.comment, tags.separator], color: 'var(--muted)' },
]);

/** All the game's names, and whatever follows `game.` */
function completions(editables: readonly Editable[]): Extension {
  const names = completeFromList(
    editables.map(
      ({ name, isFunction, text }): Completion => ({
        label: name,
        type: isFunction ? 'function' : 'constant',
        detail: (isFunction ? /\([^)]*\)/ : /= .*(?=;)/).exec(text)?.[0].replace(/\s+/g, ' '),
      }),
    ),
  );
  const members = scopeCompletionSource({ game: powerOn(ACORNSVILLE, 1) });
  const complete: typeof names = async (context) => {
    const place = completionPath(context);
    const found = await (place && (place.path.length > 0 ? members : names)(context));
    return found && { ...found, options: found.options.filter(({ label }) => !(label in Object.prototype)) };
  };
  return [autocompletion({ icons: false }), javascriptLanguage.data.of({ autocomplete: complete })];
}

function diagnosticsOf({ state: { doc } }: EditorView, fault?: Fault): Diagnostic[] {
  if (!fault?.line) return [];
  const { from, to, text } = doc.line(Math.min(fault.line, doc.lines));
  return [{ from: from + Math.max(0, text.search(/\S/)), to, severity: 'error', message: fault.message }];
}

/** One declaration's TypeScript. Tab is left to the browser, so that the keyboard is never trapped. */
export function CodeEditor({ editable, editables, text, onChange, fault }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        javascript({ typescript: true }),
        syntaxHighlighting(COLOURS),
        completions(editables),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': `The code of ${editable.name}` }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged || state.doc.eq(state.toText(latest.current.text))) return;
          latest.current.text = state.doc.toString();
          latest.current.onChange(latest.current.text);
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [editable]);

  // Text that is put in from outside, as by Reset, can be undone like any other change.
  useLayoutEffect(() => {
    const { state, dispatch } = view.current as EditorView;
    if (!state.doc.eq(state.toText(text)))
      dispatch({
        changes: { from: 0, to: state.doc.length, insert: text },
        annotations: isolateHistory.of('full'),
      });
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    editor.dispatch(
      setDiagnostics(editor.state, diagnosticsOf(editor, fault?.name === editable.name ? fault : undefined)),
    );
  }, [fault, editable]);

  return <div ref={parent} class="code-editor" />;
}
