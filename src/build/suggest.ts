/** The fewest insertions, deletions and replacements that turn one text into another. */
export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const [i, letter] of [...a].entries()) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (letter === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}

/** The error that fails the build when an author names something that does not exist. */
export function unknownName(kind: string, name: string, known: Iterable<string>): Error {
  const distance = (other: string): number => editDistance(name.toLowerCase(), other.toLowerCase());
  const [nearest] = [...known].sort((a, b) => distance(a) - distance(b));
  return new Error(`There is no ${kind} called "${name}". Did you mean "${nearest}"?`);
}
