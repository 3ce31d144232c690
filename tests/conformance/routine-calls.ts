// For each recorded routine: how to call the engine with a case's `args`, and put its answer in the case's form.

import { fireGuns } from '../../engine/game/bullets/fire-guns.ts';
import { updateBullets } from '../../engine/game/bullets/update-bullets.ts';
import { drawCanopyView } from '../../engine/game/drawing/canopy-view.ts';
import { clipBestEndOfLine, clipStartOfLine } from '../../engine/game/drawing/clipping.ts';
import { flipColours } from '../../engine/game/drawing/colours.ts';
import { drawCanopyCorners, drawGunSights } from '../../engine/game/drawing/fittings.ts';
import * as lines from '../../engine/game/drawing/lines.ts';
import { VIEW } from '../../engine/game/drawing/screen.ts';
import { clearCanopy, fillCanopy, removeScore } from '../../engine/game/drawing/wiping.ts';
import { applyAerodynamics, getMoments } from '../../engine/game/flight/aerodynamics.ts';
import { applyFlightModel } from '../../engine/game/flight/apply-flight-model.ts';
import { applyFlightControl } from '../../engine/game/flight/controls.ts';
import { applyTurnAndThrust, scaleFlightForces } from '../../engine/game/flight/forces.ts';
import { fillUpFuelTank, setEngine } from '../../engine/game/flight/fuel.ts';
import { checkPlaneOnRunway } from '../../engine/game/flight/ground-forces.ts';
import { updateKeyLogger } from '../../engine/game/flight/key-logger.ts';
import { applyBumpyRide, processLanding } from '../../engine/game/flight/landing.ts';
import { adjustRotation, adjustTurn, adjustVelocity } from '../../engine/game/flight/motion.ts';
import { addScaled, scaleByAltitude } from '../../engine/game/flight/scaling.ts';
import * as switches from '../../engine/game/flight/switches.ts';
import { updateFlightModel } from '../../engine/game/flight/update-flight-model.ts';
import { setMatrices } from '../../engine/game/geometry/matrices.ts';
import {
  addPointToObject,
  addTempToPoint,
  readObject,
  readPoint,
} from '../../engine/game/geometry/points.ts';
import { projectPoint } from '../../engine/game/geometry/projection.ts';
import { setObjPointCoords, setPointCoords } from '../../engine/game/geometry/rotation.ts';
import { mainLoop } from '../../engine/game/main-loop.ts';
import { divideScaled, scaleDown, scaleUp } from '../../engine/game/maths/divide.ts';
import { add16x16Bit0 } from '../../engine/game/maths/matrix-number.ts';
import * as multiply from '../../engine/game/maths/multiply.ts';
import { negate16Bit, unsigned16, whole } from '../../engine/game/maths/numbers.ts';
import { projectAxisAngle, sine16Bit } from '../../engine/game/maths/sine.ts';
import { newGame, resetVariables, startGame } from '../../engine/game/new-game.ts';
import * as moving from '../../engine/game/parts/moving.ts';
import * as ground from '../../engine/game/parts/on-the-ground.ts';
import * as showing from '../../engine/game/parts/showing.ts';
import { nextRandomNumber, setRandomNumber } from '../../engine/game/random.ts';
import { alienInAcornsville, printTooLate } from '../../engine/game/theme/attacker.ts';
import { explodeAlien, scoreHitPoints } from '../../engine/game/theme/explosions.ts';
import * as hits from '../../engine/game/theme/hits.ts';
import { resizeFeedingAlien, spawnAlien, updateAliens } from '../../engine/game/theme/life-cycle.ts';
import * as radar from '../../engine/game/theme/radar.ts';
import * as scoring from '../../engine/game/theme/scoring.ts';
import { checkBridgeAndTown, checkFlyingSkills } from '../../engine/game/theme/stunts.ts';
import { checkLineDistance, checkObjDistance } from '../../engine/game/visibility/distance.ts';
import { nextObjectGroup } from '../../engine/game/visibility/groups.ts';
import { processHorizonLine } from '../../engine/game/visibility/horizon.ts';
import * as lists from '../../engine/game/visibility/line-lists.ts';
import { setObjectCoords } from '../../engine/game/visibility/objects.ts';
import { processLine } from '../../engine/game/visibility/process-line.ts';
import { processRunwayLine, setPointVisibility } from '../../engine/game/visibility/runway.ts';
import { flattenStroke, unflattenStroke } from '../../engine/replay/flat-state.ts';
import { forEachPixel, isLit } from '../../engine/replay/unpacking.ts';
import { recordCalls } from '../../engine/trace/recorder.ts';
import { stateAfter, writesOf } from '../../engine/trace/trace.ts';

const vector = ([x, y, z]) => ({ x, y, z });
const triple = ({ x, y, z }) => [x, y, z];
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const vectors = (object) => mapValues(object, (value) => (Array.isArray(value) ? vector(value) : value));
const triples = (object) => mapValues(object, (value) => (typeof value === 'object' ? triple(value) : value));
const soundsOf = (game) => game.events.filter(({ type }) => type === 'sound').map(({ id }) => id);

/** A routine whose cases have no `args`. */
const plain = (routine) => (_, game) => routine(game);
/** A routine whose cases have the sounds that it made in their `result`. */
const sounding = (call) => (args, game) => ({ ...call(args, game), sounds: soundsOf(game) });

function fireGunsInSteps(_, game) {
  const trace = recordCalls(game, () => fireGuns(game));
  const steps = trace.root.children.map((step) => {
    const state = stateAfter(trace, step);
    const written = (field, read) =>
      Object.fromEntries(
        writesOf(trace, step)
          .filter((write) => write.field === field)
          .map(({ index }) => [index, triple(read(state, index))]),
      );
    return { step: step.name, points: written('xPoint', readPoint), objects: written('xObject', readObject) };
  });
  return { steps };
}

/** The pixels in the order visited, or null if those that the routine lit are not the same ones. */
function pixelsOfStroke(args, game) {
  const stroke = unflattenStroke(args.stroke);
  const visited = [];
  forEachPixel(stroke, (x, y) => visited.push([x, y]));
  lines.drawCanopyLine(game, stroke, 1, 'draw');
  let lit = 0;
  for (let y = VIEW.bottom; y <= VIEW.top; y++) {
    for (let x = VIEW.left; x <= VIEW.right; x++) lit += Number(isLit(game.canopy, 1, x, y));
  }
  const same =
    lit === new Set(visited.map(String)).size && visited.every(([x, y]) => isLit(game.canopy, 1, x, y));
  return same ? visited : null;
}

const PARTS = {
  1: (game, keys) => moving.flyAndFire(game, keys),
  2: moving.forgetObjects,
  3: moving.moveBullets,
  4: moving.moveAttacker,
  5: moving.placeShownLines,
  6: moving.checkForHits,
  8: (game) => {
    const { landingStatus } = game;
    for (const part of [ground.startTheme, ground.refuel, ground.payForLanding]) part(game, landingStatus);
  },
  11: ground.checkEngineKey,
  12: (game, _, passes) => showing.examineHiddenLines(game, passes),
  13: showing.projectAndDraw,
  14: showing.showScores,
  15: showing.forgetHiddenPoints,
};

export const CALLS = {
  Multiply8x8: ({ a, b }) => multiply.multiply8x8(a, b),
  Multiply16x16: ({ a, b, bias }) => multiply.multiply16x16(a, b, bias),
  Multiply16x16Mix: ({ value, factor, bias }) => multiply.multiply16x16Mix(value, factor, bias),
  Multiply16x16Bit0: ({ a, b }) => multiply.multiply16x16Bit0(a, b),
  Multiply4x16: ({ digit, factor, doubled }) => multiply.multiply4x16(digit, factor, doubled),
  Multiply8x16: ({ value, factor }) => multiply.multiply8x16(value, factor),
  Add16x16Bit0: ({ a, b }) => add16x16Bit0(a, b),
  Negate16Bit: ({ value }) => negate16Bit(value),
  Sine16Bit: ({ angle }) => sine16Bit(angle),
  ProjectAxisAngle: ({ angle }) => projectAxisAngle(angle),
  ScaleUp: ({ value }) => scaleUp(value),
  DivideScaled: ({ numerator, divisor }) => divideScaled(numerator, divisor),
  ScaleDown: ({ x, y }) => scaleDown(x, y),

  SetMatrices: ({ xRotation, yRotation, zRotation }, game) => {
    setMatrices(game, ...[xRotation, yRotation, zRotation].map(projectAxisAngle));
    const { matrix1, matrix2, matrix3, matrix4 } = game;
    return mapValues({ matrix1, matrix2, matrix3, matrix4 }, (matrix) => [...matrix]);
  },
  SetPointCoords: ({ point, matrix }, game) => triples(setPointCoords(game, point, game[`matrix${matrix}`])),
  SetObjPointCoords: ({ point, anchor, matrix }, game) =>
    triples(setObjPointCoords(game, point, anchor, game[`matrix${matrix}`])),
  AddTempToPoint: (args, game) => ({
    overflow: addTempToPoint(game, vector(args.vector), args.from, args.to),
  }),
  AddPointToObject: ({ point, object }, game) => addPointToObject(game, point, object),
  ProjectPoint: ({ point }, game) => projectPoint(game, point),
  FireGuns: fireGunsInSteps,
  UpdateBullets: plain(updateBullets),

  CheckObjDistance: ({ difference, limit, bullet }) => checkObjDistance(difference, limit, bullet),
  CheckLineDistance: ({ point, limit }) => checkLineDistance(vector(point), limit),
  NextObjectGroup: ({ object }, game) => nextObjectGroup(game, object),
  SetObjectCoords: ({ object, point }, game) => setObjectCoords(game, object, point),
  SetPointVisibility: ({ last }, game) => setPointVisibility(game, last),
  ProcessHorizonLine: plain(processHorizonLine),
  ProcessRunwayLine: ({ line }, game) => processRunwayLine(game, line),
  ProcessLine: ({ line, checkDistance }, game) => processLine(game, line, checkDistance),
  ShowOrHideLine: ({ line }, game) => lists.showOrHideLine(game, line),
  ProcessLinesToHide: plain(lists.processLinesToHide),
  ProcessLinesToShow: plain(lists.processLinesToShow),
  UpdateLinesToShow: plain(lists.updateLinesToShow),
  ResetLineLists: plain(lists.resetLineLists),

  ClipBestEndOfLine: ({ start, end }) => clipBestEndOfLine(start, end),
  ClipStartOfLine: ({ x, y, ...course }) => {
    const pixel = clipStartOfLine({ x, y }, course);
    return pixel && [pixel.x, pixel.y];
  },
  DrawClippedLine: ({ start, end, horizon }, game) => {
    const outcome = lines.drawClippedLine(game, start, end, horizon);
    return outcome === 'clippedAway' ? null : flattenStroke(outcome);
  },
  DrawCanopyLine: pixelsOfStroke,
  DrawHalfHorizon: plain(lines.drawHalfHorizon),
  EraseCanopyLines: plain(lines.eraseCanopyLines),
  DrawCanopyView: ({ keys }, game) => drawCanopyView(game, new Set(keys)),
  DrawGunSights: ({ keys }, game) => drawGunSights(game, new Set(keys)),
  DrawCanopyCorners: plain(drawCanopyCorners),
  FlipColours: plain(flipColours),
  ClearCanopy: plain(clearCanopy),
  FillCanopy: plain(fillCanopy),
  RemoveScore: plain(removeScore),

  UpdateKeyLogger: ({ keys }) => updateKeyLogger(new Set(keys)),
  UpdateFlightModel: sounding(({ keyLogger }, game) => ({ crashed: updateFlightModel(game, keyLogger) })),
  ApplyFlightModel: sounding(({ keyLogger }, game) => ({ crashed: applyFlightModel(game, keyLogger) })),
  ProcessOtherKeys: ({ pair, key }, game) => switches.processOtherKeys(game, pair, key),
  IndicatorU: plain(switches.indicatorU),
  IndicatorF: plain(switches.indicatorF),
  RetractFlapsIfFast: plain(switches.retractFlapsIfFast),
  SetEngine: sounding(({ on }, game) => setEngine(game, on)),
  FillUpFuelTank: plain(fillUpFuelTank),
  ApplyAerodynamics: sounding((_, game) => triples(applyAerodynamics(game))),
  GetMoments: (_, game) => triple(getMoments(game)),
  ApplyFlightControl: ({ keyLogger, pressure }, game) =>
    triple(applyFlightControl(game, keyLogger, pressure)),
  ScaleFlightForces: sounding((args, game) =>
    triples(scaleFlightForces(game, vectors(args), vector(args.controls))),
  ),
  ApplyTurnAndThrust: (args, game) => triple(applyTurnAndThrust(game, vectors(args))),
  AdjustVelocity: ({ dVelocity }, game) => adjustVelocity(game, vector(dVelocity)),
  AdjustTurn: ({ dTurn }, game) => adjustTurn(game, vector(dTurn)),
  AdjustRotation: ({ dRotation }, game) => adjustRotation(game, vector(dRotation)),
  ScaleByAltitude: ({ value, yPlane }) => scaleByAltitude(value, unsigned16(whole(yPlane))),
  AddScaled: ({ target, amount, shift, subtract }) => addScaled(target, amount, shift, subtract),
  CheckPlaneOnRunway: plain(checkPlaneOnRunway),
  ProcessLanding: sounding((_, game) => ({ crashed: processLanding(game) })),
  ApplyBumpyRide: ({ target, shift, subtract }, game) => applyBumpyRide(game, target, shift, subtract),

  SpawnAlien: plain(spawnAlien),
  UpdateAliens: plain(updateAliens),
  ResizeFeedingAlien: ({ object, reset }, game) => resizeFeedingAlien(game, object, reset),
  AlienInAcornsville: (_, game) => ({ tooLate: alienInAcornsville(game) }),
  PrintTooLate: plain(printTooLate),
  CheckIfAlienIsHit: ({ object }, game) => hits.checkIfAlienIsHit(game, object),
  GetAlienWeakSpot: ({ object, inset }, game) => triple(hits.getAlienWeakSpot(game, object, inset)),
  CheckAlienWeakSpot: ({ probe, object, corner, size }, game) =>
    hits.checkAlienWeakSpot(game, probe, object, vector(corner), vector(size)),
  GetTrailVectorStep: ({ tail, head }) => hits.getTrailVectorStep(tail, head),
  ExplodeAlien: plain(explodeAlien),
  ScoreHitPoints: plain(scoreHitPoints),
  SetRandomNumber: plain(setRandomNumber),
  NextRandomNumber: plain(nextRandomNumber),
  CheckBridgeAndTown: ({ zone }, game) => checkBridgeAndTown(game, zone),
  CheckFlyingSkills: ({ object }, game) => ({ crashed: checkFlyingSkills(game, object) }),
  UpdateScore: ({ tens }, game) => scoring.updateScore(game, tens),
  ScorePoints: ({ tens }, game) => scoring.scorePoints(game, tens),
  UpdateHighScore: plain(scoring.updateHighScore),
  DisplayScore: plain(scoring.displayScore),
  TerminateGame: plain(scoring.terminateGame),
  UpdateRadarBlip: ({ object }, game) => radar.updateRadarBlip(game, object),
  DrawRadarBlip: ({ blip }, game) => radar.drawRadarBlip(game, blip),
  GetRadarVector: ({ blip, heading }, game) => radar.getRadarVector(game, blip, heading),
  ResetRadar: plain(radar.resetRadar),

  StartGame: ({ keys }, game) => startGame(game, new Set(keys)),
  NewGame: ({ keys }, game) => newGame(game, new Set(keys)),
  ResetVariables: plain(resetVariables),
  MainLoop: sounding(({ keys, passes }, game) => ({ ended: mainLoop(game, new Set(keys), passes) })),
  MainLoopParts: sounding(({ part, keys, passes, hiddenThisFrame = [] }, game) => {
    game.hiddenThisFrame = hiddenThisFrame;
    PARTS[part](game, new Set(keys), passes);
  }),
};
