// Makes the game traceable without a word about tracing in its source: in the build, and for a reader's edits in the
// page. What comes out needs `$probe` and `$spy` in scope. See docs/architecture.md, "Tracing".

import type { AnyNode, FunctionDeclaration } from 'acorn';
import { Depth } from '../trace/index.ts';
import { childrenOf, functionIn, linesOfNode, namesIn, type Parsed } from './syntax.ts';
import type { Refuse, Tag } from './tags.ts';
import { containersWrittenBy, hiddenWrite, isCall, plainWrite } from './writes.ts';

/** V8 compares with `true` in one instruction, where a test for truth takes several. */
const IF_WRITES = 'if($probe.writes===true)';

/** Puts text in at a position, in place of what lies from there to `end`. */
type Splice = readonly [position: number, text: string, end?: number];

/**
 * Adds the probe's calls to some code. Nothing moves to another line. Only a whole module can have `bind`.
 * With `takesGame`, the first parameter of a tagged function is the game, whatever it is called.
 */
export function instrument(
  { code, program }: Parsed,
  tags: ReadonlyMap<string, Tag>,
  refuse: Refuse,
  { bind = true, takesGame = false } = {},
): string {
  const hooks: string[] = [];
  const splices: Splice[] = [];
  const spiedOn = new Set<AnyNode>();
  const reportedAfter = new Set<AnyNode>();
  const constants = functionsSafeToBind(bind ? program.body : []);

  /** `firstLine` is that of the enclosing function, if it is one whose progress is followed. */
  function visit(node: AnyNode, ancestors: AnyNode[], firstLine?: number): void {
    const [parent, grandparent] = ancestors;
    const hidden = hiddenWrite(node, parent, grandparent);
    if (hidden) refuse(node, hidden);

    let [before, after] = spiedOn.has(node) ? ['$spy((', '))'] : ['', ''];
    if (isMarkable(node, parent)) {
      const write = plainWrite(node, code);
      if (write) reportedAfter.add(write.node);
      if (write) after = `;${IF_WRITES}$probe.wrote(${write.place});`;
      if (firstLine !== undefined && hasEffect(node))
        before = `${IF_WRITES}$probe.line=${linesOfNode(node)[0] - firstLine};`;
      if ((before || after) && !/^(Program|BlockStatement|SwitchCase)$/.test(parent.type))
        [before, after] = [`{${before}`, `${after}}`];
    }
    if (!reportedAfter.has(node)) for (const container of containersWrittenBy(node)) spiedOn.add(container);

    if (before) splices.push([node.start, before]);
    const isTopLevel = parent === program || parent.type === 'ExportNamedDeclaration';
    const declared = isTopLevel && node.type === 'FunctionDeclaration' ? functionIn(node) : undefined;
    if (declared && constants.has(declared)) {
      splices.push([node.start, `const ${declared.id.name}=function`, declared.id.end]);
      after = ';';
    }
    const line = declared ? interceptCalls(declared) : firstLine;
    for (const child of childrenOf(node)) visit(child, [node, parent], line);
    if (after) splices.push([node.end, after]);
  }

  /** Makes a tagged function report its calls. If it is given the game, and so is worth following, gives its line. */
  function interceptCalls(declaration: FunctionDeclaration): number | undefined {
    const { id, params, body } = declaration;
    const tag = tags.get(id.name);
    if (!tag) return undefined;
    if (declaration.generator || declaration.async) {
      refuse(declaration, 'A traced function must run to its end in one go.');
      return undefined;
    }
    const names = params.map((parameter) => (parameter.type === 'Identifier' ? parameter.name : undefined));
    const stateful = takesGame || names[0] === 'game';
    const label = [
      stateful ? Depth.stateful : Depth.all,
      tag.name,
      tag.kind,
      ...(tag.part ? [tag.part] : []),
    ];
    const hook = `$hook_${id.name}`;
    const args = names.includes(undefined) ? '...arguments' : names;
    // V8 inlines by size, so all that can be is kept out of the function's own body.
    hooks.push(`const ${hook}=/*@__PURE__*/$probe.hook(${JSON.stringify(label).slice(1, -1)});`);
    splices.push([
      body.start + 1,
      `if(${hook}.on===true&&this!==${hook})return ${hook}.report(${id.name},${args});`,
    ]);
    return stateful ? linesOfNode(declaration)[0] : undefined;
  }

  for (const statement of program.body) visit(statement, [program]);
  let [output, done] = [hooks.join(''), 0];
  for (const [position, text, end = position] of splices.sort(([a], [b]) => a - b)) {
    output += code.slice(done, position) + text;
    done = end;
  }
  return output + code.slice(done);
}

function isStatement({ type }: AnyNode): boolean {
  return /(Statement|Declaration)$/.test(type);
}

/** Whether code can be put before and after it. That rules out the head of a loop, and what follows a label. */
function isMarkable(node: AnyNode, parent: AnyNode): boolean {
  if (!isStatement(node) || /^(Export|Labeled)/.test(parent.type)) return false;
  return node.type !== 'VariableDeclaration' || !parent.type.startsWith('For');
}

/** Whether a statement calls or writes anything, leaving out the statements inside it. */
function hasEffect(node: AnyNode): boolean {
  if (isCall(node) || containersWrittenBy(node).length > 0) return true;
  const parts = node.type === 'LabeledStatement' ? childrenOf(node.body) : childrenOf(node);
  return parts.some(
    (part) =>
      (!isStatement(part) || (node.type.startsWith('For') && !isMarkable(part, node))) && hasEffect(part),
  );
}

/**
 * V8 assumes that a module may reassign its functions, and checks at every call, even of one that it has inlined.
 * The engine is made of tiny functions, so binding them with `const` takes a sixth off a frame. But a constant is
 * not hoisted, so a function stays as it is if anything above it might call it while the module loads.
 */
function functionsSafeToBind(statements: readonly AnyNode[]): Set<FunctionDeclaration> {
  const functions = new Map(
    statements.flatMap((node) => functionIn(node) ?? []).map((node) => [node.id.name, node]),
  );
  const reached = new Set<string>();
  const safe = new Set<FunctionDeclaration>();
  for (const statement of statements) {
    const declared = functionIn(statement);
    if (declared) {
      if (!reached.has(declared.id.name) && !declared.generator && !declared.async) safe.add(declared);
      continue;
    }
    namesIn(statement, reached);
    // A set's iterator also visits what is added on the way.
    for (const name of reached) if (functions.has(name)) namesIn(functions.get(name) as AnyNode, reached);
  }
  return safe;
}
