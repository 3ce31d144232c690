/** The groups in which routines are listed, in order, each with the engine's files that belong to it. */
export const SUBJECTS = {
  'Starting up': /^engine\/game\/power-on/,
  'The main loop': /^engine\/game\/(main-loop|new-game)/,
  Flight: /^engine\/game\/flight\//,
  Arithmetic: /^engine\/game\/maths\//,
  Geometry: /^engine\/game\/geometry\//,
  Bullets: /^engine\/game\/bullets\//,
  Visibility: /^engine\/game\/visibility\//,
  Drawing: /^engine\/game\/drawing\//,
  'The dashboard': /^engine\/game\/(dashboard\/|theme\/radar)/,
  Sound: /^engine\/game\/sound/,
  'Stunts and scores': /^engine\/game\/theme\/(stunts|scoring)/,
  Aliens: /^engine\/game\/(theme\/|random)/,
} as const;

export type Subject = keyof typeof SUBJECTS;

export const SUBJECT_NAMES = Object.keys(SUBJECTS) as Subject[];

export function subjectOfFile(file: string): Subject {
  const subject = SUBJECT_NAMES.find((name) => SUBJECTS[name].test(file));
  if (!subject) throw new Error(`${file} has a routine but no subject. Add it to src/reference/subjects.ts.`);
  return subject;
}
