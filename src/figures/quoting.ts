// The numbers in an article's text are worked out once, in our world. So a figure beside one that depends on the
// world must not change to the reader's unasked. The build refuses an article in which that could happen.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { placementsIn } from './placements.ts';

type Read = (path: string) => string;

const OUR_WORLD = ['ACORNSVILLE', 'OUR_WORLD'];

function namesIn(node: ts.Node): string[] {
  if (ts.isPropertyAccessExpression(node)) return namesIn(node.expression);
  if (ts.isPropertyAssignment(node)) return namesIn(node.initializer);
  const names = ts.isIdentifier(node) ? [node.text] : [];
  node.forEachChild((child) => void names.push(...namesIn(child)));
  return names;
}

/** The names that a statement gives a value to. */
function namesSetBy(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => namesIn(name));
  if (ts.isFunctionDeclaration(statement)) return statement.name ? [statement.name.text] : [];
  // A loop, say, may fill in anything that it names.
  return namesIn(statement);
}

/** The names in a module whose values come from our world, by way of its own code or of the figures'. */
export function namesFromOurWorld(path: string, read: Read): Set<string> {
  const found = new Set(OUR_WORLD);
  const rules: { sets: string[]; uses: string[] }[] = [];
  for (const statement of ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest).statements) {
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) {
      rules.push({ sets: namesSetBy(statement), uses: namesIn(statement) });
      continue;
    }
    const list = ts.isImportDeclaration(statement)
      ? statement.importClause?.namedBindings
      : statement.exportClause;
    const from =
      statement.moduleSpecifier && join(dirname(path), (statement.moduleSpecifier as ts.StringLiteral).text);
    const theirs =
      from && /^components.figures.*\.tsx?$/.test(from) ? namesFromOurWorld(from, read) : new Set(OUR_WORLD);
    for (const { name, propertyName = name } of list && 'elements' in list ? list.elements : []) {
      if (!from) rules.push({ sets: [name.text], uses: [propertyName.text] });
      else if (theirs.has(propertyName.text)) found.add(name.text);
    }
  }
  for (let known = 0; known < found.size; ) {
    known = found.size;
    for (const { sets, uses } of rules)
      if (uses.some((name) => found.has(name))) for (const name of sets) found.add(name);
  }
  return found;
}

/** A sentence for each figure of an article that could contradict the text beside it. */
export function contradictionsIn(
  article: string,
  read: Read = (path) => readFileSync(path, 'utf8'),
): string[] {
  const source = read(`content/${article}/index.mdx`);
  if (!source.includes('facts.')) return [];
  const ours = namesFromOurWorld(`content/${article}/facts.ts`, read);
  return placementsIn(source).flatMap(({ component, passage }) => {
    const path = `components/figures/${article}/${component}.tsx`;
    const quoted = passage.match(/(?<=\bfacts\.)\w+/g)?.find((fact) => ours.has(fact));
    // The declaration is read as text, since importing it would bring the figure's styles to every article.
    if (!quoted || /\bworld: '(quoted|ours|none)'/.test(read(path))) return [];
    return (
      `<${component}> follows the reader's world, but facts.${quoted}, beside it, is worked out in ours. ` +
      `Declare world: 'quoted' in ${path} or, if the fact holds in every world, work it out in ANY_WORLD.`
    );
  });
}
