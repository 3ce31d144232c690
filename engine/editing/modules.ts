// TypeScript modules, cut into their top-level declarations, so that any one can be replaced.

import type { AnyNode } from 'acorn';
import {
  linesOfNode,
  namesDeclaredBy,
  namesIn,
  type Parsed,
  parseTypeScript,
  withoutExport,
} from './syntax.ts';
import { type Tag, tagsOf } from './tags.ts';

/** One of the functions, constants and tables that can be edited. */
export interface Editable {
  readonly name: string;
  /** Its path from the top of the project. */
  readonly file: string;
  /** Its TypeScript, without the doc comment. */
  readonly text: string;
  readonly isExported: boolean;
  readonly isFunction: boolean;
  readonly tag?: Tag;
  /** The names that its code uses, as they are declared. */
  readonly mentions: readonly string[];
}

export interface Module {
  readonly file: string;
  /** The files that it imports. */
  readonly needs: readonly string[];
  /** Statements that give imports the other names under which it uses them. */
  readonly aliases: string;
  readonly declarations: readonly (Editable & { readonly code: string })[];
}

function resolve(file: string, specifier: unknown): string {
  const path = file.split('/').slice(0, -1);
  for (const step of String(specifier).split('/')) {
    if (step === '..') path.pop();
    else if (step !== '.') path.push(step);
  }
  return path.join('/');
}

/** The code of a statement, without any `export`. */
function codeOf({ code }: Parsed, statement: AnyNode): string {
  return code.slice(withoutExport(statement).start, statement.end);
}

export function readModule(file: string, source: string): Module {
  const parsed = parseTypeScript(source);
  const lines = source.split('\n');
  // The build has already refused any stray tag.
  const tags = tagsOf(parsed, () => {});
  const imports = parsed.program.body.filter((statement) => statement.type === 'ImportDeclaration');
  const others = parsed.program.body.filter(({ type }) => !/^(ImportDeclaration|EmptyStatement)$/.test(type));

  const aliases = new Map<string, string>();
  for (const specifier of imports.flatMap(({ specifiers }) => specifiers)) {
    if (specifier.type !== 'ImportSpecifier')
      throw new Error(`${file}: To be edited, a module must import by name.`);
    const imported = codeOf(parsed, specifier.imported);
    if (imported !== specifier.local.name) aliases.set(specifier.local.name, imported);
  }
  const declarations = others.map((statement) => {
    const [first, last] = linesOfNode(statement);
    const [name, another] = namesDeclaredBy(statement);
    if (!name || another)
      throw new Error(`${file}:${first}: To be edited, a statement must declare one name.`);
    return {
      name,
      file,
      text: lines.slice(first - 1, last).join('\n'),
      code: codeOf(parsed, statement),
      isExported: statement.type === 'ExportNamedDeclaration',
      isFunction: withoutExport(statement).type === 'FunctionDeclaration',
      tag: tags.get(name),
      mentions: [...namesIn(statement)].map((used) => aliases.get(used) ?? used),
    };
  });
  const needs = imports.map(({ source: { value } }) => resolve(file, value));
  return {
    file,
    needs,
    aliases: [...aliases].map(([alias, name]) => `const ${alias}=${name};`).join(''),
    declarations,
  };
}
