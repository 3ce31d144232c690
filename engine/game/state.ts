// Everything that the game remembers from one frame to the next, as plain data.
//
// Fields keep the names of Mark Moxon's disassembly. Where he has three of a kind, the axis moves to the end:
// his xPlane is `plane.x`, and entry 96 of his zPoint is `point.z[96]`.

import type { Stroke } from './drawing/stroke.ts';
import type { PerAxis } from './maths/vector.ts';

export interface State
  extends PlaneState,
    CockpitState,
    DashboardState,
    GeometryState,
    ViewState,
    ThemeState {
  /** Stands in for the hardware timer that the original reads when it wants a random byte. Never 0. */
  seed: number;
  /** Frames since the game began, mod 256. It paces the radar, refuelling and the aliens. */
  mainLoopCounter: number;
}

export interface PlaneState {
  /** Where the pilot's eye is: east, up and north, in 256ths of a foot. */
  readonly plane: PerAxis<number>;
  /** Pitch, heading and roll, with 65536 to the circle. They grow nose up, nose right and right wing down. */
  readonly rotation: PerAxis<number>;
  /** The plane's velocity east, up and north, in 65536ths of a foot a frame. */
  readonly velocity: PerAxis<number>;
  /** The plane's velocity towards its right wing, its roof and its nose, in 256ths of a foot a frame. */
  readonly velocityP: PerAxis<number>;
  /** Rates of pitch, yaw and roll about the plane's own axes, in 256ths of an angle step a frame. */
  readonly turn: PerAxis<number>;
  /** The net upward force in the last step, before the ground pushed back. 4096 is 1 g. */
  dyVelocity: number;
  /** The last forward air pressure that was not negative, from which the flaps make their lift. */
  yFlapsLift: number;
  /** How well the wing lifts: 156, or 39 in a stall. Nothing else records a stall. */
  liftFactor: number;
  /** How much the plane drags: 22 when clean, plus 10 for wheels, 200 for flaps and 20 for a stopped engine. */
  dragFactor: number;
  /** How well the flaps lift: 152 when they are out, and otherwise 0. */
  flapsLiftFactor: number;
  /** The height of the pilot's eye when the plane is at rest, in feet: 10 on its wheels, 5 on its belly. */
  yLandingGear: number;
  /** 1 while the plane is rolling or standing. In the middle of a bounce it is 0. */
  onGround: number;
  /** 0 while moving, 64 when stopped on wheels on the runway, and 128 when stopped in any other way. */
  landingStatus: number;
  /** Not 0 once the plane has been 512 feet up, which earns a bonus for the next landing. */
  reached512ft: number;
}

export interface CockpitState {
  /** The elevator, the rudder and the ailerons, each from −116 to 118. */
  readonly controlPosition: Int8Array;
  /** For each of the three controls, how many more frames its key must be held before it moves fast. */
  readonly axisChangeRate: Uint8Array;
  /** For each of the three controls, the frames in which one of its keys has been held, mod 256. */
  readonly axisKeyUsage: Uint8Array;
  /** The throttle, from 0 to 1280. */
  thrust: number;
  /** For the undercarriage, flaps, brakes and fire keys: 1 once a press has been acted on. */
  readonly pressingUFBS: Uint8Array;
  /** 1 once a press of the engine key has been acted on. */
  pressingT: number;
  /** 1 when the undercarriage is down. */
  ucStatus: number;
  /** 1 when the flaps are out. */
  flapsStatus: number;
  /** 1 when the brakes are on. */
  brakesStatus: number;
  /** 1 when the engine is running. */
  engineStatus: number;
  /** 255 once a belly landing has broken the propeller, and otherwise 0. */
  propellorStatus: number;
  /** The fuel in the tank, from 0 to 65. */
  fuelLevel: number;
  /** How much of the current unit of fuel has been burnt, in 16384ths. */
  fuelUsed: number;
  /** Where the sideslip needle points. Only the dashboard reads it. */
  slipRate: number;
  /** 9 while a shot is in the air, and otherwise 0. */
  firingStatus: number;
  /** Gunshots still to be sounded, one in each frame. */
  gunSoundCounter: number;
  /** Where the runway's blip and the alien's were last drawn on the radar, so that they can be rubbed out. */
  readonly radarBuffer: { readonly x: Uint8Array; readonly y: Uint8Array };
  /** The heading with which the runway's blip was last drawn, with 256 to the circle. */
  previousCompass: number;
}

/** The dashboard reads the rest of the state and never changes it. A new game resets none of this. */
export interface DashboardState {
  /** What has been drawn on the dashboard: two planes of 160 × 96 pixels, in colour 2 where the panel still shows. */
  readonly dashboard: Uint8Array;
  /** Where the round robin of the dashboard's seven hands has got to: the last that it redrew. */
  indicator0To6: number;
  /** Where the round robin of the dashboard's quicker indicators, 7 to 10, has got to: the last that it redrew. */
  indicator7To11: number;
  /** The reading that the altimeter's short hand leaves for its long one, in 106ths of a circle. */
  altitudeMinutes: number;
  /** The line last drawn for each hand and for the horizon, so that it can be rubbed out: x, row, width, height, flags. */
  readonly indicatorLines: Uint8Array;
  /** How far right of its centre the stick's cross was last drawn. */
  xJoyCoord: number;
  /** How far above its centre the stick's cross was last drawn. */
  yJoyCoord: number;
  /** How far right of its centre the rudder's bar was last drawn. */
  rudderBar: number;
  /** How far right of its left end the throttle's bar was last drawn. */
  thrustBar: number;
}

export interface GeometryState {
  /** Rotates a vector from the world's axes to the plane's, which are camera space. Nine entries, row by row. */
  readonly matrix1: Uint16Array;
  /** Rotates a vector from the plane's axes to the world's. Nine entries, row by row. */
  readonly matrix2: Uint16Array;
  /** Rotates a vector by the plane's roll alone. Nine entries, row by row. */
  readonly matrix3: Uint16Array;
  /** Rotates a vector by the plane's pitch and roll, but not its heading. Nine entries, row by row. */
  readonly matrix4: Uint16Array;
  /** 256 vectors of working space. Each is overwritten in place as it passes from one space to the next. */
  readonly point: PerAxis<Int16Array>;
  /** Where each of the 40 objects is on the map, in feet. */
  readonly object: PerAxis<Uint16Array>;
  /** Each point's offset from its parent, as in the world's tables. Only the feeding aliens' ever change. */
  readonly objectPoint: PerAxis<Uint8Array>;
  /** What has been worked out about each point in this frame: camera space, projection, and where it lies. */
  readonly pointStatus: Uint8Array;
  /** This frame's verdict on each object: 0 if not looked at, 64 if hidden and 192 if in range. */
  readonly objectStatus: Uint8Array;
  /** Which of its eight places on the map each tree or hill (objects 6 to 9) is standing in. */
  readonly objectGroup: Uint8Array;
}

export interface ViewState {
  /** The shortlist of lines that are in view or nearly so, in order. They are worked out in every frame. */
  readonly linesToShow: number[];
  /** The queue of lines that are waiting for another look, front first. */
  readonly linesToHide: number[];
  /** The parents that have been climbed through in this frame, whose statuses will need clearing. */
  readonly relatedPoints: number[];
  /** Despite its name, 128 when the runway's dashes are too far away to show in this frame. */
  showRunwayDashes: number;
  /** The view out of the cockpit: two bit planes of 152 × 152 pixels, one on show and one being drawn. */
  readonly canopy: Uint8Array;
  /** The colour on the screen of each of the four values of a pixel: 0 is black and 7 is white. */
  readonly palette: Uint8Array;
  /** The bit plane in which the next picture will be drawn: 15 for plane 1 and 240 for plane 2. */
  colourCycle: number;
  /** The clipped lines that are drawn in bit plane 2, kept so that they can be erased. */
  readonly lineBuffer1: Stroke[];
  /** The clipped lines that are drawn in bit plane 1, kept so that they can be erased. */
  readonly lineBuffer2: Stroke[];
  /** 128 if the sights are on, plus 64 if their key was down in the last frame. */
  gunSights: number;
  /** Counts down from 255 to 220 while the scores are on show, and is otherwise 0. */
  scoreDisplayTimer: number;
}

export interface ThemeState {
  /** 255 with the Theme off, 8 down to 1 while aliens are arriving, and 0 once the whole wave is there. */
  themeStatus: number;
  /** Which alien is wearing each of objects 30 to 33. 254 and 255 both mean that none is. */
  readonly alienSlot: Uint8Array;
  /** The field in which each of the eight aliens landed, or 255 if it is dead or yet to come. */
  readonly alienObjectId: Uint8Array;
  /** How far each alien is through its life: 0 is dormant, 1 to 21 feeding, 27 flying and 28 landing. */
  readonly alienState: Uint8Array;
  /** The verdicts on objects 30 to 33 when the guns were fired. Only those then in range can be hit. */
  readonly alienStatus: Uint8Array;
  /** How fast the attacker flies, in feet a frame along each axis. */
  alienSpeed: number;
  /** The size of the alien last tested for a hit: 0 is the largest, 3 the smallest and 4 dormant. */
  feedingStage: number;
  /** The object that was last hit, from 30 to 33. */
  hitObjectId: number;
  /** How many frames of an explosion are left, from 27 down to 0. */
  hitTimer: number;
  /** How far ahead the explosion is, in units of 256 feet. Below 16 it shakes the plane. */
  distanceFromHit: number;
  /** A ring of the last eleven readings of the timer, one from each frame. */
  readonly randomNumbers: Uint8Array;
  /** The current index into the ring of random numbers. */
  randomPointer: number;
  /** Which of 6 and 7 the original could no longer multiply by, after a rare stray write. */
  readonly damagedNibbles: number[];
  /** The score, in tens. */
  score: number;
  /** The best score of any finished game, in tens. */
  highScore: number;
  /** Tens earned under the bridge or in the street, to be paid on the way out. */
  pointsToAward: number;
}
