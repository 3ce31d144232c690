// The game's sounds, from its commands to samples.

export {
  COUNTS_PER_SECOND,
  FIRST_NOISE_BITS,
  SHIFT_REGISTER_BITS,
  shiftNoise,
  toneFrequency,
} from './chip.ts';
export { Conductor, commandsForNote, wobbleEnvelope } from './conductor.ts';
export {
  dividerFor,
  PITCHES_PER_OCTAVE,
  PITCHES_PER_SEMITONE,
  type SoundCommand,
  TICKS_PER_SECOND,
} from './operating-system.ts';
export { renderSound, Synthesiser } from './synthesiser.ts';
