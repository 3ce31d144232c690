import { expect, test } from 'vitest';
import { keyFor } from '../../../components/kit/flying/keyboard.ts';
import { Pilot } from '../../../components/kit/flying/pilot.ts';

test('a key tapped between two frames counts for one', () => {
  const pilot = new Pilot();
  pilot.press('a', 'climb');
  pilot.release('a');
  expect([pilot.sample(), pilot.sample()]).toEqual([['climb'], []]);
});

test('a switch pressed again is first seen to be up', () => {
  const pilot = new Pilot();
  pilot.press('a', 'fire');
  expect(pilot.sample()).toEqual(['fire']);
  pilot.release('a');
  pilot.press('a', 'fire');
  expect([pilot.sample(), pilot.sample()]).toEqual([[], ['fire']]);
});

test('a key is held while any finger holds it', () => {
  const pilot = new Pilot();
  pilot.press(1, 'rollLeft');
  pilot.press(2, 'rollLeft');
  pilot.sample();
  pilot.release(1);
  expect(pilot.sample()).toEqual(['rollLeft']);
  pilot.releaseAll();
  expect(pilot.sample()).toEqual([]);
});

test('the original’s keys work, shifted or not, and Tab is never taken', () => {
  const keys = ['L', '<', 's', 'D', 'a', '+', 'w', 'e', 'u', 'f', 'b', 'Shift', 't', 'i', 'Tab'];
  expect(keys.map((key) => keyFor({ key, code: '' })).join(' ')).toBe(
    'dive climb rollLeft rollRight rudderLeft rudderRight throttleDown throttleUp undercarriage flaps brakes fire engine sights ',
  );
});

test.each([
  ['Russian', 'у', 'KeyE', 'throttleUp'],
  ['Russian', 'Е', 'KeyT', 'engine'],
  ['Russian', 'б', 'Comma', 'climb'],
  ['Hebrew', "'", 'KeyW', 'throttleDown'],
  ['German', ';', 'Comma', 'climb'],
  ['German', '>', 'IntlBackslash', 'climb'],
  ['German', '*', 'BracketRight', 'rudderRight'],
  ['French', 'a', 'KeyQ', 'rudderLeft'],
  ['French', 'q', 'KeyA', undefined],
  ['French', '?', 'KeyM', 'climb'],
  ['Swedish', '?', 'Minus', 'rudderRight'],
  ['Dvorak', 'w', 'Comma', 'throttleDown'],
  ['Dvorak', '<', 'KeyW', 'climb'],
  ['British', '=', 'Equal', 'rudderRight'],
  ['British', ':', 'Semicolon', 'rudderRight'],
])('on a %s keyboard, %s at %s is %s', (_, key, code, expected) => {
  expect(keyFor({ key, code })).toBe(expected);
});
