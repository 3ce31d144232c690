// The kinds of value that a figure's state can hold. Each knows its default, and how to read itself from a link.

export type FieldValue = number | string | boolean;

export interface Field<T extends FieldValue> {
  readonly initial: T;
  /** The value that this text from a link stands for, or undefined if it is not a valid one. */
  parse(text: string): T | undefined;
}

export interface NumberField extends Field<number> {
  readonly min: number;
  readonly max: number;
}

export type Fields = Record<string, Field<FieldValue>>;
export type StateOf<F extends Fields> = { [K in keyof F]: F[K]['initial'] };

/** A whole number from `min` to `max`. */
export function integer(min: number, max: number, initial: number): NumberField {
  function parse(text: string): number | undefined {
    const value = Number(text);
    return /^-?\d+$/.test(text) && value >= min && value <= max ? value : undefined;
  }
  return { min, max, initial, parse };
}

/** One of a few names. The first is the default, unless another is given. */
export function oneOf<const T extends string>(names: readonly T[], initial: NoInfer<T> = names[0]): Field<T> {
  return { initial, parse: (text) => names.find((name) => name === text) };
}

/** On or off. */
export function flag(initial: boolean): Field<boolean> {
  return { initial, parse: (text) => [true, false].find((value) => String(value) === text) };
}

/** Text that passes a test, such as a position within a frame. */
export function text(initial: string, isValid: (text: string) => boolean): Field<string> {
  return { initial, parse: (value) => (isValid(value) ? value : undefined) };
}

export function initialState<F extends Fields>(fields: F): StateOf<F> {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, field.initial])) as StateOf<F>;
}
