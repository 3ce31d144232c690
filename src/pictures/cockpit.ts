// The pictures of "In the cockpit".

import { planeOf } from '../../components/kit/readings.ts';
import { vec } from '../../components/kit/vec.ts';
import { spitfire } from '../../components/kit/views/spitfire.ts';
import { flight } from '../../components/runtime/flights.ts';
import { Sound } from '../../engine/game/index.ts';
import { strokesAt } from '../../engine/questions/index.ts';
import { dashboardPicture } from '../../engine/render/index.ts';
import { midAir } from '../../engine/replay/index.ts';
import { commandsForNote, renderSound } from '../../engine/sound/index.ts';
import { VIEWPOINTS } from '../../engine/world/index.ts';
import { drawnIn, flown, pickedOut, world } from './flown.ts';
import { faces, HEIGHT, INK, lines, type Marks, moved, pixels, viewFitting } from './pen.ts';

/** A loop, from the side. */
export function loop(): Marks {
  const poses = Array.from(flown('flight-loop').play(1), ({ game }) => planeOf(game));
  const track = poses.map(({ at }) => at);
  const view = viewFitting(track, { x: 30, y: 20, width: 260, height: 120 }, 100, 8);
  const planes = poses.filter((_, frame) => frame % 52 === 0);
  return [
    lines([track.map(view)], INK.orange),
    planes.map(({ at, rotation }) =>
      faces(
        spitfire(at, rotation, 620).runs.map((face) => face.map(view)),
        INK.white,
        0.4,
      ),
    ),
  ];
}

/** The runway, on the approach. */
export function landing(): Marks {
  const set = midAir({ ...VIEWPOINTS.runway, y: 130, z: VIEWPOINTS.runway.z + 1900 });
  const approach = flight({ seed: 1, steps: [{ frames: 3, passes: 60, set }] }, world);
  return pickedOut(strokesAt(approach, 2), 'runway', INK.green);
}

export function aliens(): Marks {
  return pickedOut(drawnIn('aliens-dive', 2), 'alien', INK.purple);
}

export function dashboard(): Marks {
  return [
    moved([pixels(dashboardPicture(flown('home-town').stateAt(30)), INK.white)], vec(10, 35), 300 / 320),
  ];
}

/** The wave of one gunshot. */
export function sound(): Marks {
  const samples = renderSound(commandsForNote(Sound.gunshot), 0.14, 8000);
  const loudest = Math.max(...samples.map(Math.abs));
  const wave = Array.from(samples, (sample, index) =>
    vec(14 + (292 * index) / samples.length, HEIGHT - 26 - (108 * sample) / loudest),
  );
  return [lines([wave], INK.gold, 1.3)];
}
