// The glossary's entries.

export interface Term {
  readonly name: string;
  /** Other spellings and forms, by which `<G>` and search find it too. Plurals in -s need not be listed. */
  readonly also?: readonly string[];
  /** The idea, as any programmer might meet it. */
  readonly idea: string;
  /** How Aviator's differs. */
  readonly here: string;
  /** The slug of the article that shows it, and perhaps an anchor. */
  readonly see: string;
}

export const TERMS: readonly Term[] = [
  {
    name: 'Anchor',
    idea: 'The origin of a model: the one spot from which all its corners are measured.',
    here: 'Only an object’s anchor gets the full, costly rotation. Its corners are short offsets, from the anchor or from each other, which are cheaper to rotate.',
    see: 'objects#chain',
  },
  {
    name: 'Angle of attack',
    idea: 'The angle between a wing and the air that meets it. More angle gives more lift, until the wing stalls.',
    here: 'Aviator never works the angle out. Lift comes straight from how fast the plane is moving through its own floor.',
    see: 'flight#wind-tunnel',
  },
  {
    name: 'Bit plane',
    idea: 'One bit from every pixel of a screen, taken as a black-and-white picture of its own.',
    here: 'Each pixel has two bits, so the screen holds two such pictures. One is on show while the other is drawn.',
    see: 'drawing#two-pictures',
  },
  {
    name: 'Bounding box',
    also: ['bounding boxes'],
    idea: 'A box lined up with the axes, which stands in for a harder shape because testing it takes only comparisons.',
    here: 'An object is in range if it lies inside a cube round the plane, so the test needs no multiplication.',
    see: 'visibility#two-cubes',
  },
  {
    name: 'Bresenham’s algorithm',
    also: ['Bresenham', 'Bresenham’s method'],
    idea: 'Draws a straight line with only whole numbers: step along the longer axis, and let a running error say when to step along the other.',
    here: 'A line that has been clipped may start somewhere in its middle, and be drawn outwards in both directions.',
    see: 'drawing#staircase',
  },
  {
    name: 'Camera space',
    also: ['view space'],
    idea: 'Coordinates measured from the viewer, along the viewer’s own right, up and forward.',
    here: 'The camera is the plane: x runs along the right wing, y through the roof and z through the nose. A negative z is behind you.',
    see: 'points#three-axes',
  },
  {
    name: 'Canopy',
    idea: 'The glass over a pilot’s head, and so the part of the screen that shows the world outside.',
    here: 'It is 152 pixels each way, above the dashboard. Each pixel is twice as wide as it is tall.',
    see: 'drawing',
  },
  {
    name: 'Cell',
    idea: 'Our word for 256 feet, the unit in which the game judges how far away things are.',
    here: 'The high byte of a 16-bit coordinate is a count of cells, so a rough distance costs nothing to work out.',
    see: 'points#two-bytes',
  },
  {
    name: 'Clipping',
    also: ['clip', 'clipped'],
    idea: 'Cutting a line down to the part that lies on the screen.',
    here: 'Aviator finds where a line crosses one of the view’s diagonals, not its edges, and it has no near plane.',
    see: 'drawing#diagonal',
  },
  {
    name: 'Culling',
    also: ['cull', 'culled'],
    idea: 'Throwing out what cannot be seen, as early and as cheaply as possible, so that no more work is spent on it.',
    here: 'Aviator does not test everything in every frame. A line that is culled joins a queue, and is checked again when there is time to spare.',
    see: 'visibility#sieve',
  },
  {
    name: 'Double buffering',
    also: ['double buffer'],
    idea: 'Drawing the next picture out of sight and then showing it all at once, so that nothing flickers.',
    here: 'There is no room for a second screen. Both pictures share the same bytes, and the palette hides one of them.',
    see: 'drawing#two-pictures',
  },
  {
    name: 'Envelope',
    idea: 'A recipe for how a sound’s loudness and pitch change while it plays.',
    here: 'Aviator gives the operating system two: one for the engine’s note, and one shared by gunshots and explosions.',
    see: 'sound#splutter',
  },
  {
    name: 'Euler integration',
    also: ['Euler’s method'],
    idea: 'Simulating motion in small steps: add the acceleration to the velocity, and the velocity to the position.',
    here: 'The step is one frame, however long that takes. The new velocity moves the plane, which is the steadier, semi-implicit kind.',
    see: 'flight#one-step',
  },
  {
    name: 'Fixed point',
    idea: 'Keeping a fraction in an integer, by agreeing that some of its bits come after the point.',
    here: 'The plane’s position has a byte for 256ths of a foot, and a sine is a count of 65,536ths.',
    see: 'rotation#sine-table',
  },
  {
    name: 'Floating point',
    idea: 'Keeping a number as its leading digits and an exponent, so that large and small values are equally precise.',
    here: 'The 6502 has none. Aviator makes its own for the division in perspective, so that 256 reciprocals serve for every distance.',
    see: 'projection#floating-point',
  },
  {
    name: 'Frame',
    idea: 'One trip round a game’s main loop, which moves the world on and draws one picture.',
    here: 'On a BBC Micro, Aviator manages about ten in a second, and half as many over busy scenery.',
    see: 'main-loop#scrubber',
  },
  {
    name: 'Hysteresis',
    idea: 'Using one threshold to switch on and another to switch off, as a thermostat does, so that nothing flutters at the boundary.',
    here: 'A line must come within its own distance to appear. It then stays until it leaves the view, or its whole object is out of range.',
    see: 'lines#late-to-come-slow-to-go',
  },
  {
    name: 'Instancing',
    idea: 'Storing a shape once, and drawing it in many places.',
    here: 'One tree or hill stands in for eight. It is moved to a site that is in range, so only one of the eight can be seen at a time.',
    see: 'objects#avenue',
  },
  {
    name: 'Level of detail',
    also: ['levels of detail'],
    idea: 'Drawing a simpler version of a thing when it is far away.',
    here: 'There is only one version. Each line has its own distance at which it appears, so a shape fills in as you approach.',
    see: 'lines#late-to-come-slow-to-go',
  },
  {
    name: 'Lookup table',
    idea: 'Answers worked out in advance, so that a program can fetch one instead of calculating it.',
    here: 'Aviator has them for sines, for reciprocals, and for the times table up to 15 × 15.',
    see: 'rotation#times-table',
  },
  {
    name: 'Memoisation',
    also: ['memoization', 'memoised'],
    idea: 'Remembering a result, so that asking for it again costs nothing.',
    here: 'Lines share points, and points share objects. A status bit on each says that it has been worked out already in this frame.',
    see: 'visibility#flags',
  },
  {
    name: 'Nibble',
    idea: 'Four bits: half a byte, or one hexadecimal digit.',
    here: 'Two nibbles make an index into the times table, so Aviator multiplies digit by digit, as you would on paper.',
    see: 'rotation#times-table',
  },
  {
    name: 'Object',
    idea: 'A thing with a position in the world, such as a bridge or a tree.',
    here: 'There are 40. Each is only a position and a range: its shape comes from the points that hang from it.',
    see: 'objects#places',
  },
  {
    name: 'Overflow',
    idea: 'A result that is too big for the bits that must hold it. Left alone, it wraps round.',
    here: 'If a point overflows its 16 bits on the way into camera space, the game notices and hides the line.',
    see: 'visibility#two-cubes',
  },
  {
    name: 'Palette',
    idea: 'A small table that says which colour to show for each value that a pixel can have.',
    here: 'It has four entries. Changing two of them swaps the whole picture without touching a pixel.',
    see: 'drawing#two-pictures',
  },
  {
    name: 'Perspective projection',
    also: ['projection', 'perspective'],
    idea: 'Flattening 3D to 2D by dividing x and y by the distance ahead, so that far things are small.',
    here: 'The 6502 cannot divide. Aviator looks up one reciprocal, and multiplies both x and y by it.',
    see: 'projection#pane-of-glass',
  },
  {
    name: 'Rotation matrix',
    also: ['rotation matrices'],
    idea: 'Nine numbers that say where the three axes end up. Multiplying a vector by them rotates it.',
    here: 'Aviator builds four of them in every frame, afresh from the plane’s pitch, heading and roll.',
    see: 'rotation#nine-numbers',
  },
  {
    name: 'Round robin',
    idea: 'Sharing out time by serving the front of a queue, and then sending it to the back.',
    here: 'Hidden lines wait in such a queue to be checked, so one that comes into view may appear some frames late.',
    see: 'visibility#wheel',
  },
  {
    name: 'Screen space',
    idea: 'Coordinates in pixels, after projection.',
    here: 'A point’s pixels are written over its x and y in camera space. The y axis runs upwards, and straight ahead is (80, 96).',
    see: 'points#the-life-of-a-point',
  },
  {
    name: 'Self-modifying code',
    idea: 'A program that rewrites its own instructions as it runs, often to save a test inside a loop.',
    here: 'The routine that draws lines is rewritten to draw in either bit plane, or to erase.',
    see: '6502#rewriting',
  },
  {
    name: 'Shortlist',
    idea: 'Our word for the lines that are in view, or nearly so. The original calls it linesToShow.',
    here: 'Only these are worked out in every frame. The rest wait in a queue, and are checked a few at a time.',
    see: 'lines#two-lists',
  },
  {
    name: 'Stall',
    idea: 'The sudden loss of lift when a wing meets the air at too steep an angle.',
    here: 'It comes at about 14°, at any speed. Lift falls to a quarter, and one wing drops.',
    see: 'flight#stall',
  },
  {
    name: 'Stroke',
    idea: 'Our word for a line as it is drawn: projected, clipped, and ready to become pixels.',
    here: 'Each is remembered so that it can be erased. There is room for 48 in a frame, and any more are not drawn.',
    see: 'drawing#full-buffer',
  },
  {
    name: 'Two’s complement',
    idea: 'The usual way to store a signed integer: the top bit counts as negative, so a byte of 255 means −1.',
    here: 'The top bit of a point’s z is all that it takes to tell whether the point is behind you.',
    see: 'points#two-bytes',
  },
  {
    name: 'View frustum',
    also: ['frustum'],
    idea: 'The pyramid of space that a camera can see, with its tip at the eye.',
    here: 'Aviator culls against one much wider than the canopy, 45° to each side, so lines are ready before the plane turns towards them.',
    see: 'visibility#wedge',
  },
  {
    name: 'World space',
    idea: 'Coordinates fixed to the ground, which stay the same wherever the viewer goes.',
    here: 'They are in feet: x is east, y is up and z is north. Sixteen bits make the map about twelve miles each way.',
    see: 'points#three-axes',
  },
  {
    name: 'Zero page',
    idea: 'The first 256 bytes of a 6502’s memory. They are quicker to reach than the rest, and the place where pointers are kept.',
    here: 'The game takes just 32 of them, mostly as scratch space.',
    see: '6502#three-registers',
  },
];
