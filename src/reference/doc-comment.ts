import ts from 'typescript';

/** The prose of a page. Paragraphs are plain text, in which `backticks` mark code. */
export interface Doc {
  readonly summary: string;
  readonly details: readonly string[];
  readonly quirks: readonly string[];
}

const QUIRK = /^Quirk: (.)/;

function withCurlyQuotes(text: string): string {
  return text.replace(/"([^"]*)"/g, '“$1”').replaceAll("'", '’');
}

/** The first paragraph of a doc comment is its summary, and any that starts "Quirk:" is a quirk. */
export function docOf(node: ts.Node): Doc {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.comment;
  const [summary, ...rest] = (ts.getTextOfJSDocComment(comment) ?? '')
    .split(/\n\s*\n/)
    .map((paragraph) => withCurlyQuotes(paragraph.replace(/\s+/g, ' ')));
  return {
    summary,
    details: rest.filter((paragraph) => !QUIRK.test(paragraph)),
    quirks: rest
      .filter((paragraph) => QUIRK.test(paragraph))
      .map((paragraph) => paragraph.replace(QUIRK, (_, first) => first.toUpperCase())),
  };
}
