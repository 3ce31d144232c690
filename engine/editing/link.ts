// Joins modules, with edits, into one script. Each module keeps a scope of its own, and what it exports is in scope
// everywhere, as is anything that an edit mentions. So an edit needs no imports:
//
//   const { fireGuns, MUZZLE_SPEED } = (() => {
//     const MUZZLE_SPEED = (() => { …the reader's text… ; return MUZZLE_SPEED; })();
//     function fireGuns(game) { … }
//     return { fireGuns, MUZZLE_SPEED };
//   })();

import type { AnyNode } from 'acorn';
import { memo } from '../memo.ts';
import { type Edits, type Fault, FaultError, oversize } from '../replay/index.ts';
import { instrument } from './instrument.ts';
import { syntaxMistake } from './mistakes.ts';
import type { Editable, Module } from './modules.ts';
import {
  childrenOf,
  functionIn,
  type LocatedError,
  linesOfNode,
  namesDeclaredBy,
  namesIn,
  type Parsed,
  parseTypeScript,
  withoutExport,
} from './syntax.ts';
import { targetOf } from './writes.ts';

export interface Linked {
  /** Declares all that the modules export. If it is traced, it needs `$probe` and `$spy` in scope. */
  readonly script: string;
  /** The declaration that is on a line of the script and, if it is an edit, which line of it. */
  blame(line: number): Pick<Fault, 'name' | 'line'> | undefined;
}

interface ReadEdit {
  readonly code: string;
  /** Whether the name is declared with `function`. */
  readonly isFunction: boolean;
  readonly mentions: ReadonlySet<string>;
}

function readEdit(name: string, text: string): ReadEdit {
  const refusal = (message: string, line?: number): FaultError =>
    new FaultError({ kind: 'edit', message, name, line });
  // JavaScript has other ways to end a line, which the tools would count differently.
  const source = text.replace(/\r\n?/g, '\n').replace(/[\u2028\u2029]/g, ' ');
  const fence = source.split('\n').findIndex((line) => line.trimStart().startsWith('```'));
  if (fence >= 0) throw refusal('The lines with ``` are not part of the code. Take them out.', fence + 1);
  let parsed: Parsed;
  try {
    parsed = parseTypeScript(source);
  } catch (error) {
    const { message, line } = syntaxMistake(source, error as LocatedError);
    throw refusal(message, line);
  }
  let { code } = parsed;
  for (const statement of parsed.program.body) {
    const { type, start } = withoutExport(statement);
    if (/^(Import|Export)/.test(type))
      throw refusal(
        'An edit needs no imports or exports: it can use any of the game’s names.',
        linesOfNode(statement)[0],
      );
    code =
      code.slice(0, statement.start) +
      code.slice(statement.start, start).replace(/./g, ' ') +
      code.slice(start);
  }
  if (!parsed.program.body.flatMap(namesDeclaredBy).includes(name))
    throw refusal(`The rest of the game uses ${name}, so the edit must still declare it.`, 1);
  for (const statement of statementsIn(parsed.program).sort((a, b) => b.start - a.start))
    code = code.slice(0, statement.start) + lineNote(statement) + code.slice(statement.start);
  const isFunction = parsed.program.body.some((statement) => functionIn(statement)?.id.name === name);
  return { code, isFunction, mentions: namesIn(parsed.program) };
}

function statementsIn(node: AnyNode): AnyNode[] {
  const statements = node.type === 'BlockStatement' || node.type === 'Program' ? node.body : [];
  return [...statements, ...childrenOf(node).flatMap(statementsIn)];
}

/**
 * What to put before a statement, so that its errors are blamed on its own line. QuickJS notes its line at each
 * expression, but not at a declaration or a loop, so each is given an expression. A loop's is a call, since code that is
 * interrupted is blamed on its last call. A write to a constant takes the line at which its branch ends, so it gets its own.
 */
function lineNote(statement: AnyNode): string {
  if (statement.type !== 'ExpressionStatement')
    return /^(For|While|DoWhile)/.test(statement.type) ? "''.trim();" : '0;';
  return targetOf(statement.expression)?.type === 'Identifier' ? "if(!''.length)" : '';
}

/** Nothing is refused here. A trace is checked against the frame that it claims to explain. */
function traced({ name, tag, text }: Editable, code: string): string {
  const takesGame = /^[^(]*\(\s*game\b/.test(text);
  return instrument(parseTypeScript(code), new Map(tag && [[name, tag]]), () => {}, {
    bind: false,
    takesGame,
  });
}

/** Only a `function` reports its calls, so an edit that is an arrow is called by way of one. */
function returnTraced(declaration: Editable): string {
  const { name } = declaration;
  const wrapper = traced(declaration, `function ${name}(...args){return $edit(...args)}`);
  return `const $edit=${name};{${wrapper};return ${name}}`;
}

const tracedAsWritten = memo((declaration: Module['declarations'][number]) =>
  traced(declaration, declaration.code),
);

/** Each after those that it imports, and those whose names its edits mention. */
function inOrderOfNeed(modules: readonly Module[], edits: ReadonlyMap<string, ReadEdit>): Module[] {
  const [begun, order] = [new Set<Module>(), [] as Module[]];
  function isNeeded(other: Module, by: Module, isByEdit: boolean): boolean {
    if (!isByEdit) return by.needs.includes(other.file);
    const mentions = by.declarations.flatMap(({ name }) => edits.get(name)?.mentions ?? []);
    return mentions.some((names) => other.declarations.some(({ name }) => names.has(name)));
  }
  /** An edit can mention a module that imports its own. The import then comes first. */
  function dependsOnBegun(module: Module, seen = new Set<Module>()): boolean {
    if (begun.has(module)) return !order.includes(module);
    if (seen.has(module)) return false;
    seen.add(module);
    return modules.some((other) => isNeeded(other, module, false) && dependsOnBegun(other, seen));
  }
  function visit(module: Module): void {
    if (begun.has(module)) return;
    begun.add(module);
    for (const other of modules)
      if (isNeeded(other, module, false) || (isNeeded(other, module, true) && !dependsOnBegun(other)))
        visit(other);
    order.push(module);
  }
  // Edited modules go first, so that only their own imports can stand in the way of what they mention.
  for (const module of modules) if (module.declarations.some(({ name }) => edits.has(name))) visit(module);
  modules.forEach(visit);
  return order;
}

/** Throws a FaultError if an edit cannot be read. None of the code is run. */
export function link(modules: readonly Module[], edits: Edits = {}, isTraced = false): Linked {
  const tooLarge = oversize(edits);
  if (tooLarge) throw new FaultError(tooLarge);
  const known = new Set(modules.flatMap(({ declarations }) => declarations.map(({ name }) => name)));
  const read = new Map<string, ReadEdit>();
  for (const [name, text] of Object.entries(edits)) {
    if (!known.has(name))
      throw new FaultError({
        kind: 'edit',
        name,
        message: `This version of the game has nothing called ${name}.`,
      });
    read.set(name, readEdit(name, text));
  }

  const mentioned = new Set([...read.values()].flatMap(({ mentions }) => [...mentions]));
  const lines: string[] = [];
  const spans: { name: string; after: number; last: number }[] = [];
  for (const { aliases, declarations } of inOrderOfNeed(modules, read)) {
    const shared = declarations.flatMap(({ name, isExported }) =>
      isExported || mentioned.has(name) ? name : [],
    );
    lines.push(`const {${shared}}=(()=>{${aliases}`);
    for (const declaration of declarations) {
      const { name, code } = declaration;
      const edit = read.get(name);
      if (edit === undefined) {
        const after = lines.length;
        const last = lines.push(...(isTraced ? tracedAsWritten(declaration) : code).split('\n'));
        spans.push({ name, after, last });
        continue;
      }
      const after = lines.push(`const ${name}=(()=>{`);
      const last = lines.push(...(isTraced ? traced(declaration, edit.code) : edit.code).split('\n'));
      const isWrapped = isTraced && declaration.tag && !edit.isFunction;
      lines.push(`;${isWrapped ? returnTraced(declaration) : `return ${name}`}})();`);
      spans.push({ name, after, last });
    }
    lines.push(`return {${shared}}})();`);
  }
  return {
    script: lines.join('\n'),
    blame(line) {
      const span = spans.find(({ after, last }) => line > after && line <= last);
      return span && { name: span.name, line: read.has(span.name) ? line - span.after : undefined };
    },
  };
}
