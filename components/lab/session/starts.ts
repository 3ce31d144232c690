// Where a new flight can begin. A link holds these steps themselves, so changing one breaks no link.
// A start is rehearsed in the world on show, and promises only what came true.

import type { Game, World } from '../../../engine/game/index.ts';
import {
  AlienState,
  BODY_OFFSET,
  FULL_GROWN,
  FULL_TANK,
  FULL_THROTTLE,
  ObjectId,
  Slot,
  Theme,
  Zone,
} from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import type { Changes } from '../../../engine/replay/index.ts';
import { type MidAir, midAir, replay, type Scenario, type Step } from '../../../engine/replay/index.ts';
import { VIEWPOINTS } from '../../../engine/world/index.ts';

export type StartName = 'runway' | 'bridge' | 'town' | 'alien';

export const START_LABELS: Readonly<Record<StartName, string>> = {
  runway: 'Runway',
  bridge: 'Bridge',
  town: 'Town',
  alien: 'Alien',
};

export interface Start {
  readonly scenario: Scenario;
  /** What to try from here. */
  readonly advice: string;
  /** What to say in its place, once the reader has done it. */
  readonly praise?: (game: Game) => string | undefined;
  /** If the advice holds only for a while: its last frame, and what to say after that. */
  readonly expiry?: { readonly frame: number; readonly advice: string };
}

const NO_PROMISE = 'This world is new to us, so look where you are going.';

function forPoints(next: string): Start['praise'] {
  return ({ score }) => (score > 0 ? `You have ${10 * score} points. ${next}` : undefined);
}

/** Many passes let the line lists, which were sorted for the runway, catch up before the pilot takes over. */
function inTheAir(set: Changes): Scenario {
  return { seed: 1, steps: [{ frames: 3, passes: 60, set }, { frames: 2 }] };
}

/** True if flying on like this ends with points, and without a crash. */
function pays(world: World, { seed, steps }: Scenario, flown: readonly Step[]): boolean {
  let score = 0;
  for (const { game, ending } of replay(world, { seed, steps: [...steps, ...flown] })) {
    if (ending) return false;
    score = game.score;
  }
  return score > 0;
}

const RUN_UP_FEET = 2500;
const STUNT_FRAMES = 240;
/** The compass headings, which alone a plane holds by itself, each with the way that it goes. */
const COURSES = [
  { heading: 0, east: 0, north: 1 },
  { heading: 49152, east: -1, north: 0 },
  { heading: 32768, east: 0, north: -1 },
  { heading: 16384, east: 1, north: 0 },
];

/** Level approaches to the middle of one of the boxes that earn points. */
function approaches({ skillZoneLo, skillZoneHi, skillZoneSize }: World, zone: number): MidAir[] {
  const [x, y, z] = [zone, zone + 1, zone + 2].map(
    (entry) => 256 * skillZoneHi[entry] + skillZoneLo[entry] + 2 * skillZoneSize[entry],
  );
  return COURSES.map(({ heading, east, north }) => ({
    x: x - east * RUN_UP_FEET,
    y,
    z: z - north * RUN_UP_FEET,
    heading,
  })).filter((place) => Math.min(place.x, place.z) >= 0);
}

function stunt(world: World, ours: MidAir, zone: number, advice: string): Start {
  const scenarios = [ours, ...approaches(world, zone)].map((place) => inTheAir(midAir(place)));
  const scenario = scenarios.find((start) => pays(world, start, [{ frames: STUNT_FRAMES }]));
  if (!scenario) return { scenario: scenarios[0], advice: NO_PROMISE };
  return {
    scenario,
    advice,
    praise: forPoints('Fly where you like, or pick a line to ask why it is there.'),
  };
}

const ALIEN_FIELDS = [29, 16, 18, 20, 22, 24, 26, 27];
/** Three times as high as an attacker climbs by itself, since a blast can cost the plane thousands of feet. */
const ALIEN_HEIGHT = 10_000;
/** The middle of the attacker's weak spot is this far east and north of its object. */
const WEAK_SPOT = BODY_OFFSET + FULL_GROWN.inset + FULL_GROWN.size.x / 2;

/**
 * On the tail of an attacker as it flies down the west edge of the map. The guns do not reach as far as a blast
 * does, so every kill shakes the plane, and only up here is there room to recover.
 */
function behindAnAlien(world: World): Start {
  const north = 40_000;
  const scenario = inTheAir({
    ...midAir({ x: WEAK_SPOT, y: ALIEN_HEIGHT + 30, z: north + WEAK_SPOT + 1750, heading: 32768 }),
    themeStatus: Theme.underWay,
    alienObjectId: ALIEN_FIELDS,
    alienState: { 0: AlienState.flying },
    alienSlot: { [Slot.attacker]: 0 },
    xObject: { [ObjectId.attacker]: 0 },
    yObject: { [ObjectId.attacker]: ALIEN_HEIGHT },
    zObject: { [ObjectId.attacker]: north },
  });
  const isInRange = pays(world, scenario, [{ frames: 1, keys: ['fire'] }, { frames: 60 }]);
  const advice = 'Fire! The alien’s blast will throw you about, so then level the wings and the nose.';
  const praise = forPoints('When the tumbling stops, hold Roll to level the wings, and then Climb.');
  if (!isInRange) return { scenario, advice: 'An alien is flying ahead of you.', praise };
  const expiry = { frame: 120, advice: 'If the alien has got away, choose Alien to start behind it again.' };
  return { scenario, advice, praise, expiry };
}

const STARTS: Readonly<Record<StartName, (world: World) => Start>> = {
  runway: () => ({
    advice: 'The tank is full, the throttle open and the brakes off. At 100 mph, tap Climb a few times.',
    praise: ({ onGround }) =>
      onGround ? undefined : 'You are flying. Go gently: a steep climb ends in a stall.',
    scenario: {
      seed: 1,
      steps: [
        { frames: 1, passes: 60, set: { fuelLevel: FULL_TANK, thrust: FULL_THROTTLE } },
        { frames: 1, keys: ['brakes', 'engine'] },
        { frames: 1 },
      ],
    },
  }),
  bridge: (world) =>
    stunt(
      world,
      VIEWPOINTS.bridge,
      Zone.underBridge,
      'Hold this course to pass under the bridge, which earns points.',
    ),
  town: (world) =>
    stunt(
      world,
      VIEWPOINTS.town,
      Zone.street,
      'Hold this course to fly down the town’s street, which earns points.',
    ),
  alien: behindAnAlien,
};

export const startIn = memo((world: World, name: StartName): Start => STARTS[name](world));
