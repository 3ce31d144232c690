// The game: a textbook port of Aviator, with no DOM, clock, randomness or dependency.

export { LEFT_TAIL_START, MUZZLE_SPEED } from './bullets/fire-guns.ts';
export { LEFT_HEAD, LEFT_TAIL, RIGHT_HEAD, RIGHT_TAIL, Shot, TRAIL_ENDS } from './bullets/trails.ts';
export { HORIZON_CENTRE } from './dashboard/artificial-horizon.ts';
export { drawFuelPixel, GAUGE_FOOT } from './dashboard/fuel-gauge.ts';
export { DIALS, drawIndicatorHand, getHandVector } from './dashboard/hands.ts';
export { INDICATOR_LINE_BYTES, rememberedLine } from './dashboard/indicator-lines.ts';
export { Indicator } from './dashboard/indicators.ts';
export { drawLamp, indicatorB, indicatorT, LAMPS } from './dashboard/lamps.ts';
export { DASHBOARD, DASHBOARD_BYTES, DASHBOARD_PLANE_BYTES, untouchedDashboard } from './dashboard/pixels.ts';
export { compassReading, Gearing } from './dashboard/readings.ts';
export { BARS, STICK_CENTRE, scaleSigned } from './dashboard/stick-and-bars.ts';
export { updateIndicator } from './dashboard/update-dashboard.ts';
export { drawVectorLine, type LineShape } from './dashboard/vector-line.ts';
export { drawCanopyView } from './drawing/canopy-view.ts';
export {
  type Course,
  clipBestEndOfLine,
  clipLine,
  clipStartOfLine,
  type LineEnd,
} from './drawing/clipping.ts';
export { lineBufferOf, newPlane, oldPlane } from './drawing/colours.ts';
export { drawCanopyCorners, drawGunSights } from './drawing/fittings.ts';
export { drawCanopyLine, LINE_BUFFER_CAPACITY, lineEndAt } from './drawing/lines.ts';
export {
  bitOf,
  byteOf,
  CANOPY_BYTES,
  isInView,
  type Pixel,
  PLANE_BYTES,
  type Plane,
  placeOf,
  VIEW,
  VIEW_SIZE,
} from './drawing/screen.ts';
export { findPixels, MOST_PIXELS, type Stroke } from './drawing/stroke.ts';
export { applyAerodynamics, Lift, RECOVERY_SPEED, STALL_SLOPE } from './flight/aerodynamics.ts';
export { GRAVITY, strengthOfBlast } from './flight/apply-flight-model.ts';
export { CONTROL_TRAVEL, FULL_THROTTLE } from './flight/controls.ts';
export { applyTurnAndThrust, type ScaledLoads, scaleFlightForces } from './flight/forces.ts';
export { FULL_TANK } from './flight/fuel.ts';
export { checkPlaneOnRunway, Friction, LandingStatus, TARMAC } from './flight/ground-forces.ts';
export { Pair, updateKeyLogger } from './flight/key-logger.ts';
export {
  applyBumpyRide,
  BONUS_HEIGHT,
  FatalImpact,
  processLanding,
  SETTLING_IMPACT,
  TAIL_DOWN_PITCH,
} from './flight/landing.ts';
export { addScaled, scaleByAltitude } from './flight/scaling.ts';
export { Drag, EyeHeight, indicatorF, indicatorU } from './flight/switches.ts';
export { updateFlightModel } from './flight/update-flight-model.ts';
export type { Game, GameEvent, Printed } from './game.ts';
export { type Matrix, setMatrices } from './geometry/matrices.ts';
export { forgetPoint, PointStatus } from './geometry/point-status.ts';
export { readObject, readPoint, writePoint } from './geometry/points.ts';
export { projectPoint, STRAIGHT_AHEAD } from './geometry/projection.ts';
export { setObjPointCoords, setPointCoords, type Turned } from './geometry/rotation.ts';
export {
  anchorOf,
  hangsFromObject,
  isBullet,
  isGroup,
  isTrail,
  Line,
  ObjectId,
  Point,
  parentPointOf,
} from './ids.ts';
export { KEYS, type Key, type Keys, NO_KEYS } from './keys.ts';
export { type Ending, mainLoop } from './main-loop.ts';
export { divideScaled, LONGEST_OFFSET, RECIPROCAL_TABLE, scaleDown, scaleUp } from './maths/divide.ts';
export { ALMOST_ONE, add16x16Bit0, isNegative, type MatrixNumber } from './maths/matrix-number.ts';
export {
  multiply4x16,
  multiply8x8,
  multiply8x16,
  multiply16x16,
  multiply16x16Bit0,
  multiply16x16Mix,
  ROUND_TO_NEAREST,
} from './maths/multiply.ts';
export {
  clamp,
  high,
  low,
  lower,
  negate16Bit,
  unsigned16,
  upper,
  whole,
  wrap8,
  wrap16,
} from './maths/numbers.ts';
export { HALF_TURN, projectAxisAngle, SINE_TABLE, sine16Bit } from './maths/sine.ts';
export { type Axis, assign, mapAxes, minus, plus, type Vector, wholeParts, ZERO } from './maths/vector.ts';
export { START, startGame } from './new-game.ts';
export { forgetObjects } from './parts/moving.ts';
export { LINES_PER_PASS, RELATED_POINTS_SEARCH_LIMIT } from './parts/showing.ts';
export { powerOn } from './power-on.ts';
export { makeEngineSound, type Note, Sound } from './sound.ts';
export type { State } from './state.ts';
export { CELL, LINE_POINT_COUNT, OBJECT_COUNT, POINT_COUNT, type TableName, type World } from './tables.ts';
export { alienInAcornsville, CRUISING_HEIGHT } from './theme/attacker.ts';
export { isInBox } from './theme/boxes.ts';
export { BOUNTY, scoreHitPoints } from './theme/explosions.ts';
export {
  BODY_OFFSET,
  checkIfAlienIsHit,
  EXPLOSION_FRAMES,
  FULL_GROWN,
  getTrailVectorStep,
  STEPS_ALONG_TRAIL,
  Stage,
} from './theme/hits.ts';
export {
  FRAMES_PER_TICK,
  resizeFeedingAlien,
  SMALLEST_FEEDER_SCALE,
  updateAliens,
} from './theme/life-cycle.ts';
export { Blip, RADAR_RANGE, repairRadarCross, updateRadarBlip } from './theme/radar.ts';
export { scoreLines } from './theme/scoring.ts';
export {
  ALIEN_COUNT,
  AlienState,
  BODY_POINTS,
  isDead,
  isEmpty,
  NONE,
  objectOfSlot,
  Slot,
  slotOf,
  Theme,
} from './theme/slots.ts';
export { checkBridgeAndTown, checkFlyingSkills, Zone } from './theme/stunts.ts';
export { findActiveAlien } from './visibility/aliens.ts';
export { checkLineDistance, checkObjDistance } from './visibility/distance.ts';
export { GROUP_SIZE } from './visibility/groups.ts';
export { checkWedge, LIST_CAPACITY, processLinesToShow, showOrHideLine } from './visibility/line-lists.ts';
export { isObjectVisible, ObjectStatus, setObjectCoords } from './visibility/objects.ts';
export { areBothBehind, processLine, RELATED_POINTS_CAPACITY } from './visibility/process-line.ts';
export type { ObjectReason } from './visibility/reasons.ts';
