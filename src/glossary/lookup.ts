import { sitePath } from '../../components/runtime/site-path.ts';
import { unknownName } from '../build/suggest.ts';
import { TERMS, type Term } from './terms.ts';

/** Capitals, apostrophes, hyphens and line breaks make no difference to a name. */
function slugOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/['’]|&#39;/g, '')
    .replace(/[^a-z\d]+/g, '-');
}

export function namesOf({ name, also = [] }: Term): string[] {
  return [name, ...also];
}

export function termAnchor(term: Term): string {
  return slugOf(term.name);
}

export function termPath(term: Term): string {
  return sitePath(`/glossary/#${termAnchor(term)}`);
}

/** Throws, with a suggestion, if the glossary has no such entry. */
export function termCalled(name: string): Term {
  const wanted = slugOf(name);
  const term = TERMS.find((each) =>
    namesOf(each)
      .map(slugOf)
      .some((slug) => wanted === slug || wanted === `${slug}s`),
  );
  if (!term) throw unknownName('glossary entry', name, TERMS.flatMap(namesOf));
  return term;
}
