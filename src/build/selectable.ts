// Lets a page render one part of an article: <Content select={(whole) => part} />. Making an article's elements
// costs next to nothing, and only those that are returned are rendered.

import { type ExpressionStatement, type Program, parse } from 'acorn';

/** The function into which MDX compiles a document. It ends by returning the elements. */
const CONTENT = '_createMdxContent';

/** A recma plugin, which works on the compiled module. */
export function selectableContent(): (tree: unknown) => void {
  return (tree) => {
    const content = (tree as Program).body
      .filter((node) => node.type === 'FunctionDeclaration')
      .find(({ id }) => id.name === CONTENT);
    const last = content?.body.body.at(-1);
    if (last?.type !== 'ReturnStatement') throw new Error(`MDX no longer compiles to ${CONTENT}.`);
    const [call] = parse('(props.select ?? ((whole) => whole))()', { ecmaVersion: 'latest' }).body;
    last.argument = Object.assign((call as ExpressionStatement).expression, { arguments: [last.argument] });
  };
}
