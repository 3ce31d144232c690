import type { Viewpoint } from '../views/Turntable.tsx';
import { integer, type NumberField } from './fields.ts';

/** The fields of a Scene that the reader can turn. Give the Scene `view={figure.state} onTurn={figure.set}`. */
export function viewpoint({ yaw, tilt }: Viewpoint): { yaw: NumberField; tilt: NumberField } {
  return { yaw: integer(-180, 180, yaw), tilt: integer(-90, 90, tilt) };
}
