// The routines that have pages: the engine's functions tagged @routine, and the few that it does without.

import ts from 'typescript';
import { type Measurement, ROUTINE_MEASUREMENTS, type RoutineName } from '../../engine/trace/index.ts';
import { type Declaration, engineIndex } from '../build/engine-index.ts';
import { type Tag, tagOf } from '../build/tags.ts';
import { ABSENT_ROUTINES, type AbsentRoutine } from './absent-routines.ts';
import { type Doc, docOf } from './doc-comment.ts';
import { MACHINE_ROUTINES } from './machine-routines.ts';
import { type Subject, subjectOfFile } from './subjects.ts';

export interface Routine extends Doc, Measurement {
  readonly name: string;
  readonly subject: Subject;
  /** A routine has either a function in the engine, or an account of why it has none. */
  readonly declaration?: Declaration;
  readonly absent?: AbsentRoutine;
}

export function tagOfDeclaration({ node }: Declaration): Tag | undefined {
  return ts.isFunctionDeclaration(node) ? tagOf(node) : undefined;
}

function fromEngine(name: string, declaration: Declaration): Routine {
  const measurement: Measurement | undefined = ROUTINE_MEASUREMENTS[name as RoutineName];
  if (!measurement) {
    throw new Error(`${name} is tagged @routine but has no address. Add it to engine/trace/measurements.ts.`);
  }
  return {
    name,
    subject: subjectOfFile(declaration.file),
    declaration,
    ...measurement,
    ...docOf(declaration.node),
  };
}

function allRoutines(): Routine[] {
  const present = [...engineIndex().values()].flatMap((declaration) => {
    const tag = tagOfDeclaration(declaration);
    return tag?.kind === 'routine' ? [fromEngine(tag.name, declaration)] : [];
  });
  const absent = Object.entries({ ...ABSENT_ROUTINES, ...MACHINE_ROUTINES }).map(
    ([name, absent]): Routine => {
      const { subject, summary, details } = absent;
      return {
        name,
        subject,
        summary,
        details,
        quirks: [],
        absent,
        ...ROUTINE_MEASUREMENTS[name as RoutineName],
      };
    },
  );
  return [...present, ...absent].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** By the original's name, from A to Z. */
export const ROUTINES: ReadonlyMap<string, Routine> = new Map(
  allRoutines().map((routine) => [routine.name, routine]),
);

export interface Part {
  readonly part: number;
  readonly summary: string;
  readonly declaration: Declaration;
}

/** The main loop's fifteen parts, in order. */
export const PARTS: readonly Part[] = [...engineIndex().values()]
  .flatMap((declaration) => {
    const part = tagOfDeclaration(declaration)?.part;
    return part ? [{ part, summary: docOf(declaration.node).summary, declaration }] : [];
  })
  .sort((a, b) => a.part - b.part);
