/** The groups in which routines are listed, in order, each with the engine's files that belong to it. */
export const SUBJECTS = {
  'The main loop': /^engine\/(main-loop|new-game)/,
  Flight: /^engine\/flight\//,
  Arithmetic: /^engine\/maths\//,
  Geometry: /^engine\/geometry\//,
  Bullets: /^engine\/bullets\//,
  Visibility: /^engine\/visibility\//,
  Drawing: /^engine\/drawing\//,
  'The dashboard': /^engine\/theme\/radar/,
  'Stunts and scores': /^engine\/theme\/(stunts|scoring)/,
  Aliens: /^engine\/(theme\/|random)/,
} as const;

export type Subject = keyof typeof SUBJECTS;

export const SUBJECT_NAMES = Object.keys(SUBJECTS) as Subject[];

export function subjectOfFile(file: string): Subject {
  const subject = SUBJECT_NAMES.find((name) => SUBJECTS[name].test(file));
  if (!subject) throw new Error(`${file} has a routine but no subject. Add it to src/reference/subjects.ts.`);
  return subject;
}
