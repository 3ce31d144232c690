import type { Vector } from '../../game/index.ts';

/** What is at fault: an ID, or the name of a table. */
export type Subject =
  | { readonly kind: 'line' | 'point' | 'object' | 'zone'; readonly id: number }
  | { readonly kind: 'table'; readonly id: string };

/** One way in which a world breaks one of the nineteen rules. */
export type Finding = Subject & {
  readonly rule: number;
  /** An error would make the engine go wrong. With a warning the world runs, but plays or looks badly. */
  readonly severity: 'error' | 'warning';
  /** A whole sentence, which names the subject. */
  readonly message: string;
};

const SAFETY_RULES = [1, 2, 3, 5, 6, 7, 8, 9];

/** `fault` finishes a sentence that begins with the subject, such as "Line 12". */
export function finding(rule: number, subject: Subject, fault: string): Finding {
  const severity = SAFETY_RULES.includes(rule) ? 'error' : 'warning';
  const noun = subject.kind[0].toUpperCase() + subject.kind.slice(1);
  return { rule, severity, ...subject, message: `${noun} ${subject.id} ${fault}.` };
}

export function formatTriple(place: Vector | readonly number[]): string {
  const values = 'x' in place ? [place.x, place.y, place.z] : place;
  return `(${values.join(', ')})`;
}
