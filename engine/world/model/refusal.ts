/** Why an edit was not made, in words for the reader. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** The edit could be made if something were given up first. */
export class Shortage extends Refusal {}
