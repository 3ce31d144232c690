import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLabLink } from '../../../engine/files/link-reader.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { callAt, traceFrame } from '../../../engine/trace/trace.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { mendAddress } from '../../../src/client/mend-address.ts';

const [EXAMPLE] = /^\/lab\/#.*/m.exec(readFileSync('docs/formats.md', 'utf8'));

test('the manual’s example link opens in our world, at a call that its flight makes', () => {
  const { flight, position, whatIf } = readLabLink(EXAMPLE, ACORNSVILLE);
  const timeline = new Timeline(ACORNSVILLE, flight);
  expect(callAt(traceFrame(timeline, position.frame), position).name).toBe('FireGuns');
  expect(whatIf.frame).toBeLessThan(timeline.length);
});

test.each([
  EXAMPLE.replace('#', '%23'),
  EXAMPLE.replace('/#', '%23'),
  EXAMPLE.replace('/lab/#', '/Lab/%2523'),
  `/lab/${encodeURIComponent(EXAMPLE.slice(5))}`,
])('%s is mended', (path) => {
  expect(mendAddress(path, '')).toBe(EXAMPLE);
});

test('only a path is put into lower case', () => {
  expect(mendAddress('/routines/FireGuns/', '#Source')).toBe('/routines/fireguns/#Source');
  expect(mendAddress('/routines/nothing%C3%A9/', '')).toBeUndefined();
  expect(mendAddress(EXAMPLE.replace('#', ''), '')).toBeUndefined();
});
