// Links from a figure to the reference. In prose, <R> and <V> do the same and add a preview.

import type { ComponentChildren, JSX } from 'preact';
import { partPath, routinePath, variablePath } from './paths.ts';

interface Named {
  name: string;
  /** The link's text, if it is not to be the name. */
  children?: ComponentChildren;
}

/** `step` is the name of a step or test that the routine calls, as a trace gives it. */
export function RoutineLink({ name, step, children }: Named & { step?: string }): JSX.Element {
  return <a href={routinePath(name, step)}>{children ?? <code>{step ?? name}</code>}</a>;
}

export function PartLink({ part, children }: { part: number; children?: ComponentChildren }): JSX.Element {
  return <a href={partPath(part)}>{children ?? `part ${part}`}</a>;
}

export function VariableLink({ name, children }: Named): JSX.Element {
  return <a href={variablePath(name)}>{children ?? <code>{name}</code>}</a>;
}
