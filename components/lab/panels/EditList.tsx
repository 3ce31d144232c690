import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Edits } from '../../../engine/replay/index.ts';
import { faultWords } from '../../editor/verdict.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { onDemand } from '../../runtime/on-demand.ts';
import { beingEdited, changeEdits, editables, fetchSandbox } from '../session/edits.ts';
import { session } from '../session/session.ts';
import { EditedSource } from './EditedSource.tsx';
import { Progress } from './Progress.tsx';

const editor = onDemand('The editor', () => import('../../editor/CodeEditor.tsx'));

function openEditor(name?: string): void {
  beingEdited.value = name;
}

function OpenEditor({ name, text }: { name: string; text?: string }): JSX.Element {
  const [problem, setProblem] = useState('');
  function load(): void {
    setProblem('');
    editor.load();
    fetchSandbox().catch((error) => setProblem(error.message));
  }
  useEffect(load, []);
  const { status, message, value: fetched } = editor.state.value;
  const editable = editables.value.find((each) => each.name === name);
  if (fetched && editable)
    return (
      <fetched.CodeEditor
        editable={editable}
        editables={editables.value}
        text={text ?? editable.text}
        fault={session.value.fault}
        onChange={(typed) => changeEdits({ [name]: typed === editable.text ? undefined : typed }, name)}
      />
    );
  const isUnknown = editables.value.length > 0 && !editable;
  const failure = status === 'failed' ? message : problem;
  return (
    <>
      {text !== undefined && <EditedSource name={name} text={text} />}
      {isUnknown && <p>The game has nothing of this name to edit.</p>}
      {failure && (
        <p role="alert">
          {failure} <Button onClick={load}>Try again</Button>
        </p>
      )}
      {!isUnknown && !failure && <Progress label="Fetching the editor" />}
    </>
  );
}

function Edit({ name, text }: { name: string; text?: string }): JSX.Element {
  const { fault } = session.value;
  const isOpen = beingEdited.value === name;
  const own = fault?.name === name ? fault : undefined;
  const original = editables.value.find((each) => each.name === name)?.text;
  function remove(): void {
    if (isOpen) openEditor();
    changeEdits({ [name]: undefined });
  }
  return (
    <div class="lab-edit">
      <div class="lab-row">
        <p>
          <code>{name}</code>
        </p>
        <Button
          label={`${isOpen ? 'Close' : 'Edit'} ${name}`}
          onClick={() => openEditor(isOpen ? undefined : name)}
        >
          {isOpen ? 'Close' : 'Edit'}
        </Button>
        <Button label={`Reset ${name}`} disabled={text === undefined} onClick={remove}>
          Reset
        </Button>
      </div>
      {isOpen ? (
        <OpenEditor name={name} text={text} />
      ) : (
        <div class="diff">
          <EditedSource
            name={name}
            text={text ?? ''}
            original={own ? undefined : original}
            marked={own?.line && own.line - 1}
          />
        </div>
      )}
      {own && <p class="lab-notice problem">{faultWords(own)}</p>}
    </div>
  );
}

/** The text of each edit, whether or not it runs. */
export function EditList({ edits = {} }: { edits?: Edits }): JSX.Element {
  const { fault } = session.value;
  const texts = new Map(Object.entries(edits));
  // The one that is being edited keeps its place, whether or not it differs from the game's own yet.
  const names = [...new Set([...texts.keys(), beingEdited.value ?? []].flat())].sort();
  return (
    <>
      {fault && !texts.has(fault.name ?? '') && <p class="lab-notice problem">{faultWords(fault)}</p>}
      {names.map((name) => (
        <Edit key={name} name={name} text={texts.get(name)} />
      ))}
    </>
  );
}
