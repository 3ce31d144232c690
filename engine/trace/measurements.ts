// What the engine cannot supply: where things were in the BBC Micro's memory, and how long they took on its 6502.
//
// Cycles are medians from flights of the original on an emulated 2 MHz processor. They include everything that a
// routine calls, but not the operating system.

import symbols from './symbols.json' with { type: 'json' };

export const CYCLES_PER_SECOND = 2_000_000;

export interface Measurement {
  readonly address: number;
  /** Left out for the few that were not timed, or never return. */
  readonly cycles?: number;
  /** What the cycles are for. It reads on from "13 cycles". */
  readonly note?: string;
}

/** Every routine, in order of address. */
export const ROUTINE_MEASUREMENTS = {
  SetupScreen: { address: 0x0b00 },
  DrawCanopy: { address: 0x0b6a },
  VduPoint: { address: 0x0c26 },
  VduMove: { address: 0x0c2a },
  VduDraw: { address: 0x0c2e },
  VduPlot: { address: 0x0c30 },
  DrawRivet: { address: 0x0c64 },
  ClearRows: { address: 0x0c85 },
  ProjectPoint: { address: 0x0d01, cycles: 1401 },
  DivideScaled: { address: 0x0e69, cycles: 431 },
  ScaleUp: { address: 0x0f48, cycles: 62 },
  ScaleDown: { address: 0x0fa7, cycles: 156 },
  DrawClippedLine: { address: 0x107f, cycles: 317 },
  DrawCanopyLine: { address: 0x1214, cycles: 960, note: 'a stroke' },
  ModifyDrawRoutine: { address: 0x14ac, cycles: 102, note: 'at most, and 69 at least' },
  ClipBestEndOfLine: { address: 0x1554, cycles: 49, note: 'before ClipStartOfLine; 23 to reject a line' },
  ClipStartOfLine: { address: 0x1598, cycles: 2005, note: 'when it finds a pixel' },
  SwapLinePoints: { address: 0x1778, cycles: 36 },
  EraseCanopyLines: { address: 0x178d, cycles: 14272 },
  Multiply16x16Mix: { address: 0x17e3, cycles: 452 },
  Multiply8x8: { address: 0x1821, cycles: 97 },
  ProjectAxisAngle: { address: 0x1862, cycles: 487 },
  Sine16Bit: { address: 0x1902, cycles: 179 },
  Multiply4x16: { address: 0x1931, cycles: 98 },
  SetObjPointCoords: { address: 0x19a0, cycles: 1679 },
  AddTempToPoint: { address: 0x1a67, cycles: 139 },
  Add16x16Bit0: { address: 0x1aa6, cycles: 55 },
  SetMatrices: { address: 0x1afc, cycles: 7753 },
  SetMatrixEntry: { address: 0x1cf0, cycles: 493 },
  Multiply16x16: { address: 0x1d3a, cycles: 386 },
  Multiply16x16Bit0: { address: 0x1d77, cycles: 424 },
  SetPointCoords: { address: 0x1d8d, cycles: 5014 },
  CopyTempToPoint: { address: 0x1e1a, cycles: 60 },
  UpdateIndicator: {
    address: 0x1e42,
    cycles: 4260,
    note: 'for the slowest indicator, and 2,139 for the quickest',
  },
  DrawIndicatorBar: { address: 0x207f, cycles: 2996 },
  DrawIndicatorHand: { address: 0x209d, cycles: 3589 },
  DrawIndicatorLine: { address: 0x20b8, cycles: 3001 },
  DrawJoystickCross: { address: 0x2129, cycles: 1298 },
  GetHandVector: { address: 0x216e, cycles: 103 },
  DrawVectorLine: { address: 0x21cd, cycles: 678, note: 'or about 40, and 130 for each pixel' },
  ArtificialHorizon: { address: 0x227a, cycles: 98 },
  DrawOrthoLine: { address: 0x22cc, cycles: 717 },
  ScaleSigned: { address: 0x22f7, cycles: 43 },
  UpdateDashboard: { address: 0x2318, cycles: 6900 },
  UpdateDash7To11: { address: 0x2328, cycles: 3000 },
  UpdateFlightModel: { address: 0x233e, cycles: 49700 },
  ProcessOtherKeys: { address: 0x23f9, cycles: 24 },
  IndicatorU: { address: 0x2424, cycles: 72 },
  IndicatorF: { address: 0x2457, cycles: 68 },
  FireGuns: { address: 0x247f, cycles: 14443 },
  IndicatorB: { address: 0x250e, cycles: 47 },
  IndicatorT: { address: 0x2520, cycles: 47 },
  ScanKeyboard: { address: 0x2532 },
  UpdateKeyLogger: { address: 0x253c, cycles: 580 },
  AddPointToObject: { address: 0x257b, cycles: 90 },
  SetObjectToOrigin: { address: 0x25b5, cycles: 38 },
  ReadADCChannel: { address: 0x25ca },
  ResetVariables: { address: 0x25e5, cycles: 24206 },
  ResetRadar: { address: 0x2682, cycles: 336 },
  StartGame: { address: 0x2698 },
  NewGame: { address: 0x26a5, cycles: 402000 },
  MainLoop: { address: 0x26c4, cycles: 195000, note: 'a frame' },
  UpdateLinesToShow: { address: 0x2873, cycles: 61609, note: 'for 20 lines' },
  ProcessLinesToShow: { address: 0x28b6, cycles: 37096 },
  ProcessLinesToHide: { address: 0x293a, cycles: 450 },
  ShowOrHideLine: { address: 0x2953, cycles: 418 },
  ProcessLine: { address: 0x2973, cycles: 1858 },
  SetObjectCoords: {
    address: 0x2a8c,
    cycles: 5550,
    note: 'or 3,460 facing due north, and about 180 for a distant object',
  },
  CheckObjDistance: { address: 0x2bc0, cycles: 28 },
  ResetLineLists: { address: 0x2bdc, cycles: 271000 },
  FlipColours: { address: 0x2c08, cycles: 28, note: 'or 25' },
  SetColourToWhite: { address: 0x2c1c },
  SetColourToBlack: { address: 0x2c20 },
  SetLogicalColour: { address: 0x2c22, cycles: 77 },
  DrawCanopyView: { address: 0x2c37, cycles: 38566 },
  ProcessHorizonLine: { address: 0x2c95, cycles: 4334 },
  UpdateRadarBlip: { address: 0x2cd3, cycles: 6100 },
  DrawRadarBlip: { address: 0x2d32, cycles: 1399 },
  AlienInAcornsville: { address: 0x2dac, cycles: 13, note: 'with no attacker; 41 with one in the air' },
  GetRadarVector: { address: 0x2e2f, cycles: 60 },
  ClearCanopy: { address: 0x2ea0, cycles: 64170 },
  FillCanopy: { address: 0x2ea2, cycles: 64170 },
  FillCanopyRows: { address: 0x2eab },
  Delay: { address: 0x2ed3 },
  UpdateBullets: { address: 0x2ee6, cycles: 22483 },
  SpawnAlien: { address: 0x2f1c, cycles: 15, note: 'when idle; about 106 for an attempt' },
  UpdateAliens: { address: 0x2f4e, cycles: 190 },
  ResizeFeedingAlien: { address: 0x302c, cycles: 134 },
  CheckIfAlienIsHit: { address: 0x3053, cycles: 22000, note: 'for a miss' },
  GetAlienWeakSpot: { address: 0x3129, cycles: 116 },
  CheckAlienWeakSpot: { address: 0x3152, cycles: 49 },
  GetTrailVectorStep: { address: 0x3181, cycles: 157 },
  ShowUpsideDownBar: { address: 0x31ac, cycles: 22 },
  ProcessRunwayLine: {
    address: 0x31bd,
    cycles: 30,
    note: 'once the runway is built, which takes 6,952 or more',
  },
  SetPointVisibility: { address: 0x333b, cycles: 16, note: 'a point' },
  DrawHalfHorizon: { address: 0x3347, cycles: 2278 },
  FillUpFuelTank: { address: 0x3387, cycles: 14, note: 'in three frames out of four' },
  UpdateFuelGauge: { address: 0x33a1, cycles: 226, note: 'when it draws' },
  DrawFuelPixel: { address: 0x33ae, cycles: 211 },
  ProcessVolumeKeys: { address: 0x33c7 },
  RetractFlapsIfFast: { address: 0x33ee, cycles: 17 },
  SetEngine: { address: 0x36a0, cycles: 13, note: 'when nothing changes' },
  CheckTimePassed: { address: 0x3f10, cycles: 25 },
  CheckFlyingSkills: { address: 0x4244, cycles: 24, note: 'far away; up to about 860 nearby' },
  ReadJoystick: { address: 0x46d8 },
  DrawCanopyCorners: { address: 0x4840, cycles: 475 },
  RemoveScore: { address: 0x4883, cycles: 27045 },
  CopyWorkToPoint: { address: 0x4b00, cycles: 60 },
  CopyPointToWork: { address: 0x4b25, cycles: 60 },
  SetPointToOrigin: { address: 0x4b4a, cycles: 38 },
  SetPoint: { address: 0x4b4c, cycles: 36 },
  CheckLineDistance: { address: 0x4b5f, cycles: 54 },
  CheckBridgeAndTown: { address: 0x4b9b, cycles: 71 },
  ScorePoints: { address: 0x4bcb, cycles: 91 },
  UpdateScore: { address: 0x4bd4, cycles: 37 },
  UpdateHighScore: { address: 0x4bf3, cycles: 18 },
  DisplayScore: { address: 0x4c12, cycles: 780 },
  PrintScore: { address: 0x4c45 },
  PrintScoreText: { address: 0x4c5c },
  Crash: { address: 0x4c6a },
  NextObjectGroup: { address: 0x4c96, cycles: 35, note: 'at most, and 13 at least' },
  ExplodeAlien: { address: 0x4cb0, cycles: 23, note: 'when idle; about 1,660 during an explosion' },
  ScoreHitPoints: { address: 0x4d35, cycles: 95, note: 'or 428 for the attacker' },
  SetRandomNumber: { address: 0x4d6e, cycles: 36 },
  NextRandomNumber: { address: 0x4d77, cycles: 23 },
  MakeSound: { address: 0x4d87 },
  TerminateGame: { address: 0x4d92, cycles: 910, note: 'before it waits' },
  DefineEnvelope: { address: 0x4da5 },
  MakeSoundEnvelope: { address: 0x4dab },
  ToggleEngineSound: { address: 0x4db5 },
  ResetEngineSound: { address: 0x4dbc },
  MakeEngineSound: { address: 0x4dc2 },
  DrawGunSights: { address: 0x4e10, cycles: 564, note: 'with the sights off' },
  ToggleJoystick: { address: 0x4e6d },
  PrintTooLate: { address: 0x4ee8, cycles: 187 },
  ApplyFlightModel: { address: 0x5000, cycles: 30600 },
  AdjustTurn: { address: 0x51d7, cycles: 145 },
  AdjustVelocity: { address: 0x51f9, cycles: 247 },
  AdjustRotation: { address: 0x522d, cycles: 303 },
  ApplyAerodynamics: { address: 0x5295, cycles: 4850 },
  ScaleFlightForces: { address: 0x5408, cycles: 4400 },
  Multiply8x16: { address: 0x5474, cycles: 258 },
  Negate16Bit: { address: 0x54ac, cycles: 22 },
  GetMoments: { address: 0x54b9, cycles: 750 },
  ApplyFlightControl: { address: 0x5500, cycles: 980 },
  ApplyTurnAndThrust: { address: 0x555d, cycles: 740 },
  CheckPlaneOnRunway: { address: 0x564d, cycles: 48 },
  ProcessLanding: { address: 0x5670, cycles: 34, note: 'in the air' },
  ApplyBumpyRide: { address: 0x57b3, cycles: 170 },
  AddScaled: { address: 0x57bb, cycles: 160 },
  ScaleByAltitude: { address: 0x57e4, cycles: 290 },
  ResetVariable: { address: 0x57f6 },
  Entry: { address: 0x5e00 },
} as const satisfies Record<string, Measurement>;

export type RoutineName = keyof typeof ROUTINE_MEASUREMENTS;

/** Where each of the main loop's parts begins, from part 1. */
export const PART_ADDRESSES: readonly number[] = [
  0x26c4, 0x2704, 0x2717, 0x272c, 0x2734, 0x2767, 0x279d, 0x27af, 0x27c8, 0x27d3, 0x27e2, 0x2807, 0x2825,
  0x282e, 0x2851,
];

/** The main loop's cycles in a typical frame. Some neighbouring parts were timed together. */
export const PART_CYCLES: readonly { parts: readonly number[]; cycles: number; note?: string }[] = [
  { parts: [1], cycles: 49500, note: 'or 42,257 heading due north' },
  { parts: [2, 3, 4], cycles: 325, note: 'when idle' },
  { parts: [5], cycles: 61832 },
  { parts: [6], cycles: 7, note: 'when idle' },
  { parts: [7, 8, 9, 10, 11], cycles: 70 },
  { parts: [12], cycles: 17130 },
  { parts: [13, 14], cycles: 76604 },
  { parts: [15], cycles: 141 },
];

/** Drawing and erasing, on the same flight as the parts. DrawCanopyView's own figure is from another world. */
export const DRAWING_CYCLES = 27_000;

/** The address of one of the original's variables, by the name of its byte or table, such as `zVelocityPHi`. */
export function variableAddress(name: string): number | undefined {
  const groups: Record<string, string>[] = Object.values(symbols.variables);
  const group = groups.find((names) => Object.hasOwn(names, name));
  return group && Number.parseInt(group[name], 16);
}
