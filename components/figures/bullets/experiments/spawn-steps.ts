// What to say about each of FireGuns' twelve steps, and what the values that it writes mean.

export interface StepText {
  readonly title: string;
  readonly words: string;
  /** The space that the step's results are in. */
  readonly space: string;
}

const FROM_PILOT = 'offset, world axes';
const ON_MAP = 'on the map';

export const STEP_TEXTS: readonly StepText[] = [
  {
    title: 'Fire! First, a velocity.',
    words:
      'It is written in camera space, as “straight ahead”. Read as a map direction, that would be north.',
    space: 'velocity, camera space',
  },
  {
    title: 'Rotate the velocity.',
    words: 'Now it points where the nose does, in feet east, up and north.',
    space: 'velocity, world axes',
  },
  {
    title: 'Share the velocity.',
    words: 'All four ends of the shot get a copy, so it will keep its shape.',
    space: 'velocity, world axes',
  },
  {
    title: 'Aim at the left tail.',
    words: 'Three constants, in camera space: a little left, a little down, a long way back.',
    space: 'offset, camera space',
  },
  {
    title: 'Rotate that offset.',
    words: 'It now leads from the pilot to where the left trail’s tail belongs.',
    space: FROM_PILOT,
  },
  {
    title: 'Look up the plane.',
    words: 'Point 96 is not needed yet, so it is borrowed to hold the plane’s position on the map.',
    space: ON_MAP,
  },
  {
    title: 'Objects 12 to 15 appear.',
    words: 'The four ends of the shot enter the world, all in the pilot’s lap.',
    space: ON_MAP,
  },
  {
    title: 'Object 12 flies out.',
    words: 'One addition sends it back along the rotated offset, to be the left tail.',
    space: ON_MAP,
  },
  {
    title: 'Find the left head.',
    words: 'The length of a trail is rotated, and added to the left tail’s offset.',
    space: FROM_PILOT,
  },
  {
    title: 'Find the right tail.',
    words: 'The gap between the guns is rotated, and added to the left tail’s offset.',
    space: FROM_PILOT,
  },
  {
    title: 'Find the right head.',
    words: 'The rotated gap is still lying in a temporary. Add it to the left head: no multiplying.',
    space: FROM_PILOT,
  },
  {
    title: 'Objects 13, 14 and 15 follow.',
    words: 'Two lines join the four ends, and there is a shot in the air.',
    space: ON_MAP,
  },
];
