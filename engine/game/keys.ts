/** Everything that the pilot can hold down. Links store keys by their place here, so the order is fixed. */
export const KEYS = [
  'dive',
  'climb',
  'rollLeft',
  'rollRight',
  'rudderLeft',
  'rudderRight',
  'throttleUp',
  'throttleDown',
  'undercarriage',
  'flaps',
  'brakes',
  'fire',
  'engine',
  'sights',
  'score',
  'quit',
] as const;

export type Key = (typeof KEYS)[number];

/** The keys held during a frame. */
export type Keys = ReadonlySet<Key>;

export const NO_KEYS: Keys = new Set();
