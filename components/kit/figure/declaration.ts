// What a figure says of itself. Its file exports this as `declaration`, from which the build lists every figure.

import type { NamedScenario } from '../../scenarios/named.ts';
import type { Fields } from './fields.ts';

/**
 * Which world a figure shows when the reader has brought another.
 * - `current`: theirs. The build refuses this if the text beside the figure gives a number from ours.
 * - `quoted`: ours, which the text describes, until the reader asks to see theirs.
 * - `ours`: always ours, since the figure is made for its scenery.
 * - `none`: it shows no scenery.
 */
export type WorldChoice = 'current' | 'quoted' | 'ours' | 'none';

export interface Declaration<F extends Fields = Fields> {
  /** Its anchor. Links hold this and the fields, so both are permanent. */
  readonly id: string;
  readonly fields: F;
  readonly world: WorldChoice;
  /** The named scenarios that it flies. */
  readonly scenarios?: readonly NamedScenario[];
}

export function declareFigure<F extends Fields>(declaration: Declaration<F>): Declaration<F> {
  return declaration;
}
