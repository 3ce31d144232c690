import type { TableName } from '../game/index.ts';

/** The tables in the order in which they are joined to make a world's checksum. */
export const TABLE_NAMES: readonly TableName[] = [
  'numberOfLines',
  'lineStartPointId',
  'lineEndPointId',
  'maxLineDistance',
  'objectPoints',
  'xObjectPoint',
  'yObjectPoint',
  'zObjectPoint',
  'xObjectLo',
  'xObjectHi',
  'yObjectLo',
  'yObjectHi',
  'zObjectLo',
  'zObjectHi',
  'maxObjDistance',
  'xGroupObjectHi',
  'zGroupObjectHi',
  'skillZoneLo',
  'skillZoneHi',
  'skillZoneSize',
];
