import { expect, test } from 'vitest';
import { crc32, worldChecksum } from '../../../engine/world/checksum.ts';
import { provingGround } from './proving-ground.ts';

test('CRC-32 gives the standard check value, and keeps leading zeros', () => {
  expect(crc32(new TextEncoder().encode('123456789'))).toBe('cbf43926');
  expect(crc32([])).toBe('00000000');
});

test('the proving ground has the checksum that was measured', () => {
  expect(worldChecksum(provingGround())).toBe('914a187a');
});
