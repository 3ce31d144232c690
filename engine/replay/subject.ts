import { isInView, LIST_CAPACITY, OBJECT_COUNT, POINT_COUNT } from '../game/index.ts';
import { type Cell, isIndexed } from './cells.ts';
import { findField } from './fields.ts';

/** Something that a reader has picked, and can ask about. */
export type Subject =
  | { readonly kind: 'line' | 'point' | 'object'; readonly id: number }
  | ({ readonly kind: 'cell' } & Cell)
  /** One of the dashboard's instruments. A link may name anything, and what the dashboard lacks selects nothing. */
  | { readonly kind: 'dial'; readonly name: string }
  | { readonly kind: 'pixel'; readonly x: number; readonly y: number };

const ID_LIMITS = { line: LIST_CAPACITY.linesToShow, point: POINT_COUNT, object: OBJECT_COUNT } as const;

/** `line.137`, `point.96`, `object.12`, `cell.firingStatus`, `cell.zPoint.228`, `dial.compass` or `pixel.80.96`. */
export function formatSubject(subject: Subject): string {
  if (subject.kind === 'pixel') return `pixel.${subject.x}.${subject.y}`;
  if (subject.kind === 'dial') return `dial.${subject.name}`;
  if (subject.kind !== 'cell') return `${subject.kind}.${subject.id}`;
  return `cell.${subject.field}${subject.index === undefined ? '' : `.${subject.index}`}`;
}

export function parseSubject(text: string): Subject | undefined {
  const [, kind, first, second] = /^([a-z]+)\.(\w+)(?:\.(\d+))?$/.exec(text) ?? [];
  if (kind === 'cell') return parseCell(first, second);
  if (kind === 'dial') return second === undefined ? { kind, name: first } : undefined;
  if (!/^\d+$/.test(first)) return undefined;
  if (kind === 'pixel') {
    const pixel = { x: Number(first), y: Number(second) };
    return isInView(pixel) ? { kind, ...pixel } : undefined;
  }
  if (kind !== 'line' && kind !== 'point' && kind !== 'object') return undefined;
  return second === undefined && Number(first) < ID_LIMITS[kind] ? { kind, id: Number(first) } : undefined;
}

function parseCell(name: string, index: string | undefined): Subject | undefined {
  const field = findField(name);
  if (!field) return undefined;
  if (!isIndexed(field)) return index === undefined ? { kind: 'cell', field: name } : undefined;
  return Number(index) < field.length ? { kind: 'cell', field: name, index: Number(index) } : undefined;
}
