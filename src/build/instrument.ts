// Makes the engine traceable without a word about tracing in its source. See docs/architecture.md, "Tracing".

import { dirname, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import MagicString from 'magic-string';
import ts from 'typescript';
import type { Plugin } from 'vite';
import { Depth } from '../../engine/trace/probe.ts';
import { effectsOf, fail } from './effects.ts';
import { isInTheGame } from './game-folder.ts';
import { tagOf } from './tags.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** V8 compares with `true` in one instruction, where a test for truth takes several. */
const IF_WRITES = 'if($probe.writes===true)';

function posixRelative(from: string, to: string): string {
  return relative(from, to).split(sep).join('/');
}

export function instrumentEngine(): Plugin {
  return {
    name: 'instrument-engine',
    enforce: 'pre',
    transform(source, id) {
      if (!isInTheGame(posixRelative(ROOT, id))) return null;
      const code = instrument(source, id, `${posixRelative(dirname(id), ROOT)}/engine/trace/probe.ts`);
      return code.hasChanged()
        ? { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) }
        : null;
    },
  };
}

/** Adds the probe's calls to one file. Nothing moves to another line. */
export function instrument(source: string, fileName: string, probePath: string): MagicString {
  const file = ts.createSourceFile(fileName, source, ts.ScriptTarget.Latest, true);
  const code = new MagicString(source);
  const lineOf = (node: ts.Node): number => file.getLineAndCharacterOfPosition(node.getStart()).line;

  /** `firstLine` is that of the enclosing function, if it is one whose progress is followed. */
  function visit(node: ts.Node, firstLine: number | undefined): void {
    if (ts.isFunctionDeclaration(node)) {
      const followed = interceptCalls(code, node);
      ts.forEachChild(node, (child) => visit(child, followed ? lineOf(node) : undefined));
      if (node.parent === file) makeConstant(code, node);
      return;
    }
    const effects = ts.isStatement(node) ? effectsOf(node) : { calls: false, writes: [] };
    const marked = firstLine !== undefined && (effects.calls || effects.writes.length > 0);
    const before = marked ? `${IF_WRITES}$probe.line=${lineOf(node) - firstLine};` : '';
    const after = effects.writes.map((write) => `${IF_WRITES}$probe.wrote(${write});`).join('');
    const braced = (before || after) && !('statements' in node.parent);

    if (before || braced) code.appendLeft(node.getStart(), `${braced ? '{' : ''}${before}`);
    ts.forEachChild(node, (child) => visit(child, firstLine));
    if (after || braced) code.appendLeft(node.getEnd(), `${after}${braced ? '}' : ''}`);
  }

  visit(file, undefined);
  // The local copy spares Vitest, where an import is a getter, a call at every use.
  if (code.hasChanged())
    code.prepend(`import {probe as $imported} from '${probePath}';const $probe=$imported;`);
  return code;
}

/** Makes a tagged function report its calls. Returns true if it is given the game, and so is worth following. */
function interceptCalls(code: MagicString, declaration: ts.FunctionDeclaration): boolean {
  const tag = tagOf(declaration);
  if (!tag || !declaration.body) return false;
  const parameters = declaration.parameters.map(({ name }) => {
    if (!ts.isIdentifier(name))
      fail(name, 'A traced function cannot destructure a parameter. Give it a name.');
    return name.text;
  });
  const stateful = parameters[0] === 'game';
  const depth = stateful ? Depth.stateful : Depth.all;
  const label = [depth, JSON.stringify(tag.name), JSON.stringify(tag.kind), ...(tag.part ? [tag.part] : [])];
  const name = declaration.name?.text;
  const hook = `$hook_${name}`;
  // V8 inlines by size, so all that can be is kept out of the function's own body.
  code.prepend(`const ${hook}=/*@__PURE__*/$probe.hook(${label});`);
  code.appendLeft(
    declaration.body.getStart() + 1,
    `if(${hook}.on===true&&this!==${hook})return ${hook}.report(${name},${parameters});`,
  );
  return stateful;
}

/**
 * V8 assumes that a module may reassign its functions, and checks at every call, even of one that it has inlined.
 * The engine is made of tiny functions, so binding them with `const` takes a sixth off a frame.
 */
function makeConstant(code: MagicString, declaration: ts.FunctionDeclaration): void {
  const keyword = declaration.getChildren().find(({ kind }) => kind === ts.SyntaxKind.FunctionKeyword);
  if (!keyword || !declaration.name) return;
  code.update(keyword.getStart(), declaration.name.getEnd(), `const ${declaration.name.text}=function`);
  code.appendLeft(declaration.getEnd(), ';');
}
