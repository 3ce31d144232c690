// Worlds: their geometry, names and rules, and our Acornsville.

export { ACORNSVILLE } from './acornsville/index.ts';
export { VIEWPOINTS } from './acornsville/viewpoints.ts';
export { isAlien, isField } from './aliens.ts';
export { AXES } from './axes.ts';
export { type Box, boundsOf, middleOf, skillZones } from './boxes.ts';
export { crc32, worldChecksum } from './checksum.ts';
export {
  FEATURES,
  type Feature,
  type FeatureKind,
  featureOfLine,
  featureOfObject,
  featureOfPoint,
  featuresOf,
  lineName,
  objectName,
  pointName,
} from './features.ts';
export {
  allLines,
  hasChain,
  isRunwayPoint,
  isSpareLine,
  isTrailPoint,
  lineEnds,
  linesOfObject,
  linesOfPoint,
  MAX_SCALE,
  memberPosition,
  type Offset,
  objectOfPoint,
  objectPlaces,
  objectPosition,
  offsetFromAnchor,
  pointChain,
  pointOffset,
  pointPosition,
  pointsOfObject,
  usedPoints,
} from './geometry.ts';
export { type WorldJson, worldFromJson, worldToJson } from './json.ts';
export { applyEdit, type WorldEdit } from './model/apply-edit.ts';
export { changedBytes } from './model/changed-bytes.ts';
export { LONGEST_SHOT, rangingLine } from './model/edits.ts';
export { isSceneryObject } from './model/model.ts';
export { type Design, labelled, MAX_NAME_LENGTH, SPARE_KEY, tidyName, withNames } from './model/names.ts';
export { READY_SHAPES, type ShapeName } from './model/ready-shapes.ts';
export { Refusal, Shortage } from './model/refusal.ts';
export { sparesOf } from './model/spares.ts';
export { checkWorld, describeFinding, type Finding, worldErrors } from './rules/index.ts';
export { checkGuns, checkRunway } from './rules/runway.ts';
export { lineSegments, pointPlaces, scenerySegments } from './segments.ts';
export { tableLength } from './sizes.ts';
export { TABLE_NAMES } from './table-names.ts';
