// Which of the game's keys a key on the reader's keyboard stands for, whatever its layout.

import { KEYS, type Key } from '../../../engine/game/index.ts';

type Bindings = Partial<Record<Key, readonly string[]>>;

/** By what the key types, in lower case. These come first, so that what the pad prints is true on any layout. */
const BY_CHARACTER: Bindings = {
  dive: ['arrowup', 'l'],
  climb: ['arrowdown', '<', ','],
  rollLeft: ['arrowleft', 's'],
  rollRight: ['arrowright', 'd'],
  rudderLeft: ['a'],
  rudderRight: ['+'],
  throttleUp: ['e'],
  throttleDown: ['w'],
  undercarriage: ['u'],
  flaps: ['f'],
  brakes: ['b'],
  fire: [' ', 'shift'],
  engine: ['t'],
  sights: ['i'],
  score: ['p'],
};

/** Shift fires, and changes what a key types, so punctuation is known too by where the usual layouts put it. */
const BY_PLACE: Bindings = {
  climb: ['Comma', 'IntlBackslash'],
  rudderRight: ['Semicolon', 'Equal', 'BracketRight'],
};

/** Shift makes a question mark of the French comma and of the Nordic plus, which lie elsewhere. */
const QUESTION_MARK_BY_PLACE: Bindings = { climb: ['KeyM'], rudderRight: ['Minus'] };

function lookUp(bindings: Bindings, name: string): Key | undefined {
  return KEYS.find((key) => bindings[key]?.includes(name));
}

export function keyFor({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): Key | undefined {
  const typed = lookUp(BY_CHARACTER, key.toLowerCase());
  if (typed || /^[a-z]$/i.test(key)) return typed;
  const shifted = key === '?' && lookUp(QUESTION_MARK_BY_PLACE, code);
  if (shifted) return shifted;
  // A keyboard for another alphabet has the Latin letters printed on it too, in their American places.
  return lookUp(BY_PLACE, code) ?? lookUp(BY_CHARACTER, /^Key(.)$/.exec(code)?.[1].toLowerCase() ?? '');
}

/** Controls that have a use for any key. */
const FIELDS = 'input, select, textarea, dialog, [contenteditable], [role="slider"]';

/** False if the key means something to whatever has the focus, as Space does to a button. */
export function isForTheGame({ key, target }: KeyboardEvent, cockpit: Element): boolean {
  if (target === cockpit) return true;
  const focused = target as Element;
  if (focused.closest(FIELDS)) return false;
  // Clicking on plain text leaves the focus with the page itself.
  if (!focused.matches('body, main') && /^( |Arrow.+)$/.test(key)) return false;
  const { top, height } = cockpit.getBoundingClientRect();
  return top + height / 2 > 0 && top < innerHeight / 2;
}
