import { expect, test } from 'vitest';
import { bypassFrontDoors } from '../../src/build/front-doors.ts';

const FILE = 'components/lab/Lab.tsx';

test('a name is led through a door to its own module, and later lines stay where they were', () => {
  const code = `import {\n  Timeline,\n  replay as play,\n} from '../../engine/replay/index.ts';\nplay();`;
  expect(bypassFrontDoors(code, FILE).split('\n')).toEqual([
    "import { Timeline } from './../../engine/replay/timeline.ts';" +
      "import { replay as play } from './../../engine/replay/scenario.ts';",
    '',
    '',
    '',
    'play();',
  ]);
});

test('a name that the door lacks is still asked of the door, and so fails', () => {
  expect(bypassFrontDoors(`import { walkRun } from '../../engine/game/index.ts';`, FILE)).toBe(
    "import { walkRun } from './../../engine/game/index.ts';",
  );
});

test('any other index is left alone', () => {
  const code = `export { Spawn } from '../figures/bullets/index.ts';`;
  expect(bypassFrontDoors(code, FILE)).toBe(code);
});
