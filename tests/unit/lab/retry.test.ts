import { expect, test } from 'vitest';
import { takeControls } from '../../../components/lab/session/flying.ts';
import { keepFlight } from '../../../components/lab/session/kept-flights.ts';
import { goTo, session } from '../../../components/lab/session/session.ts';
import { fakeStorage } from './storage.ts';

test('a retry from the game’s set-up keeps the first frame, and is named for it', () => {
  fakeStorage();
  const [start] = session.value.timeline.scenario.steps;
  takeControls();
  keepFlight(session.value);
  goTo({ frame: -1 });
  takeControls();
  keepFlight(session.value);
  const { name, scenario } = session.value.own.kept.entry;
  expect(name).toBe('Retry from frame 0');
  expect(scenario.steps).toEqual([{ ...start, frames: 1 }]);
});
