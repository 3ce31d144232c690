// What to say about each of FireGuns' twelve steps, and what the values that it writes mean.

export interface StepText {
  readonly title: string;
  readonly words: string;
  /** The space that the step's results are in. */
  readonly space: string;
}

const FROM_PILOT = 'from pilot, world’s axes';
const ON_MAP = 'on the map';

export const STEP_TEXTS: readonly StepText[] = [
  {
    title: 'Aim the velocity.',
    words: 'It is written along the plane’s axes. Read as it stands, it would send the shot north.',
    space: 'velocity, plane’s axes',
  },
  {
    title: 'Turn it.',
    words: 'Matrix 2 swings it round to where the nose is really pointing.',
    space: 'velocity, world’s axes',
  },
  {
    title: 'Share it.',
    words: 'The other three ends get copies, so the shot will keep its shape.',
    space: 'velocity, world’s axes',
  },
  {
    title: 'Aim at the left tail.',
    words: 'Three constants, along the plane’s axes: a little left, a little down, a long way back.',
    space: 'from pilot, plane’s axes',
  },
  {
    title: 'Turn that too.',
    words: 'Point 95 now leads from the pilot to the left tail, in feet east, up and north.',
    space: FROM_PILOT,
  },
  {
    title: 'Look up the plane.',
    words: 'Point 96 is not needed yet, so it is borrowed to hold the plane’s place on the map.',
    space: ON_MAP,
  },
  {
    title: 'Gather the objects.',
    words: 'All four are put where the pilot is. From here, each needs one addition.',
    space: ON_MAP,
  },
  {
    title: 'Place the left tail.',
    words: 'Adding point 95 sends object 12 out to its place.',
    space: ON_MAP,
  },
  {
    title: 'Find the left head.',
    words: 'The length of a trail is turned, and added to the way to the left tail.',
    space: FROM_PILOT,
  },
  {
    title: 'Find the right tail.',
    words: 'The gap between the guns is turned, and added to the way to the left tail.',
    space: FROM_PILOT,
  },
  {
    title: 'Find the right head.',
    words: 'The turned gap is still lying in the temporary. Add it to the left head: no multiplying.',
    space: FROM_PILOT,
  },
  {
    title: 'Place the other three.',
    words: 'Objects 13, 14 and 15 move out from the pilot, and the shot exists.',
    space: ON_MAP,
  },
];
