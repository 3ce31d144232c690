// A reader who has only the rows of the "why?" panel, and must reach the verdict from them.

const HOLDS = { '<': (a, b) => a < b, '≤': (a, b) => a <= b, '≥': (a, b) => a >= b, '>': (a, b) => a > b };

const printed = ({ label, value, test }) =>
  `${label}: ${value}${test ? ` ${test.relation} ${test.limit} (${test.of})` : ''}`;

/** The rows, joined by semicolons, must be exactly one of these. A number is matched by #. */
const oneOf = (...patterns) => {
  const whole = new RegExp(`^(?:${patterns.join('|').replaceAll('#', '-?\\d+')})$`);
  return (rows) => whole.test(rows.join('; '));
};

const OVERFLOW = '(?:[^;]+: # (?:> 32767|< -32768) [^;]+(?:; )?)+';
const OUT_OF_RANGE = ': # [>≥] # \\(its range\\)';
const EDGE = '(?:< 4 .the left|> 155 .the right|< 0 .the bottom|> 151 .the top) edge.';
const behind = (end) => `Feet behind the pilot, at its ${end}: [1-9]\\d*`;

/** A segment or a ray misses a box only if it keeps beyond one edge, or if the whole straight line misses. */
const missesTheWindow = oneOf(
  `\\w+ of its start: # (?<edge>${EDGE}); \\w+ of its end: # \\k<edge>`,
  ...[
    ['start', 'end'],
    ['end', 'start'],
  ].flatMap(([from, away]) =>
    ['Column', 'Row'].flatMap((unit) =>
      ['<≥', '>≤'].map(
        ([outside, back]) =>
          `${behind(away)}; ${unit} of its ${from}: # (?=${outside})${EDGE}; ${unit} of its ${away}: # ${back} # .its ${from}’s.`,
      ),
    ),
  ),
  `(?:${behind('\\w+')}; )?(?:${[
    `Row at the window’s left: # (?<side>${EDGE}); Row at the window’s right: # \\k<side>`,
    `\\w+ that the clipper slid to: # ${EDGE}`,
    OVERFLOW,
  ].join('|')})`,
);

const half = (rows, name) => rows.filter((row) => row.startsWith(name)).map((row) => row.slice(name.length));
const wedge = (side) => oneOf(`Point #, feet (${side}): # ≥ # [^;]+; Point #, feet \\1: # ≥ # [^;]+`);

const PROOFS = {
  drawn: oneOf(''),
  notListed: oneOf(''),
  notDrawnYet: oneOf(''),
  waiting: oneOf('Lines ahead of it in the queue: \\d+'),
  searchStopped: oneOf('Entries in relatedPoints: # ≥ 35 [^;]+; Lines ahead of it in the queue: \\d+'),
  noAlien: oneOf('themeStatus: # > 0 .+', 'Number in its slot: # > 7 .+', 'Field of alien #: # > 39 .+'),
  objectTooFar: oneOf(`Feet \\w+ to object #${OUT_OF_RANGE}`),
  noGroupMemberNear: (rows) =>
    rows.filter((row) => oneOf(`Feet \\w+ to place #${OUT_OF_RANGE}`)([row])).length +
      Number(/^Aliens that have woken.*: (\d)$/.exec(rows[0])?.[1] ?? 0) ===
    8,
  anchorOverflow: oneOf(OVERFLOW),
  runwayOverflow: oneOf(OVERFLOW),
  objectHidden: oneOf(OVERFLOW),
  pointOverflow: oneOf(OVERFLOW),
  relatedPointsFull: oneOf('Entries in relatedPoints: # ≥ 49 .+'),
  bufferFull: oneOf('Lines in the line buffer: # ≥ 48 .+'),
  noBullet: oneOf('Status of object 1[2-5]: # < 128 .+'),
  lineTooFar: oneOf(`(?:One end, feet [a-z ]+${OUT_OF_RANGE}(?:; )?)+`),
  dashesTooFar: oneOf(`(?:One corner, feet [a-z ]+${OUT_OF_RANGE}(?:; )?)+`),
  behind: oneOf(`${behind('start')}; ${behind('end')}`),
  offToTheSide: wedge('to the left|to the right'),
  aboveOrBelow: wedge('above, doubled|below, doubled'),
  clippedAway: (rows) =>
    missesTheWindow(rows) ||
    ['Left half: ', 'Right half: '].every((name) => missesTheWindow(half(rows, name))),
  wiped: oneOf('Its lowest row: # ≥ # [^;]+; Its highest row: # ≤ # [^;]+'),
};

/** True if every row is true, and together they leave no other verdict open. */
export function followsFrom({ verdict, comparisons }) {
  const areTrue = comparisons.every(({ value, test }) => !test || HOLDS[test.relation](value, test.limit));
  return areTrue && PROOFS[verdict](comparisons.map(printed));
}
