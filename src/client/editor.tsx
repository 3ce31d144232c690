// Opens the editor in a page. An `.editable` names either a declaration, whose edit applies together with any others
// on the page, or an experiment, which has a workbench to itself.

import { render } from 'preact';
import { Editor } from '../../components/editor/Editor.tsx';
import { loadEditables } from '../../components/editor/page-sandbox.ts';
import { type Trial, Workbench } from '../../components/editor/workbench.ts';
import { SORTIES, type SortieName } from '../../components/reference/sorties.ts';
import { readLabLink } from '../../engine/files/index.ts';
import type { Scenario } from '../../engine/replay/index.ts';
import { FaultError } from '../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

interface Opening {
  readonly bench: Workbench;
  /** The declarations to open, each with the text to start from if that is not the game's own. */
  readonly starts: Readonly<Record<string, string | undefined>>;
}

let pageBench: Workbench | undefined;

function openingOf(place: HTMLElement): Opening {
  const { name = '', flight, experiment } = place.dataset;
  if (!experiment) {
    pageBench ??= new Workbench(Object.values(SORTIES), SORTIES[flight as SortieName]);
    return { bench: pageBench, starts: { [name]: undefined } };
  }
  // Its link to the lab already holds all that it is.
  const link = readLabLink(place.querySelector('a')?.hash ?? '', ACORNSVILLE);
  const trial: Trial = {
    ...(link?.flight as Scenario),
    title: experiment,
    highlight: link?.position?.frame ?? 0,
  };
  return { bench: new Workbench([trial], trial, experiment), starts: link?.edits ?? {} };
}

/** If it cannot, it says why. */
export async function openEditor(place: HTMLElement, button: HTMLElement): Promise<string | undefined> {
  const editables = await loadEditables().catch((error) =>
    error instanceof FaultError ? error : Promise.reject(error),
  );
  if (editables instanceof FaultError) return editables.message;
  const { bench, starts } = openingOf(place);
  const root = Object.assign(document.createElement('div'), { className: 'editor-place' });

  function close(): void {
    render(null, root);
    root.remove();
    place.classList.remove('is-open');
    button.focus();
  }
  place.append(root);
  place.classList.add('is-open');
  render(
    editables
      .filter(({ name }) => Object.hasOwn(starts, name))
      .map((editable) => (
        <Editor
          key={editable.name}
          {...{ bench, editable, editables }}
          start={starts[editable.name]}
          onClose={close}
        />
      )),
    root,
  );
  root.querySelector<HTMLElement>('[role="textbox"]')?.focus({ preventScroll: true });
  return undefined;
}
