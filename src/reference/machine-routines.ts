// The routines that exist only to deal with a BBC Micro: its loading, keyboard, joystick and operating system.
// The engine has no function for any of them.

import type { RoutineName } from '../../engine/trace/index.ts';
import type { AbsentRoutine } from './absent-routines.ts';

const FRAME_IS_A_PICTURE = {
  subject: 'Starting up',
  now: 'The frame lies outside the view and never changes, so it is no part of the state. We paint it round the view whenever a picture is wanted.',
  successor: 'framePicture',
} as const;

const PALETTE_IS_AN_ARGUMENT = {
  subject: 'Drawing',
  now: 'In the engine the colour is an argument of SetLogicalColour.',
  successor: 'setLogicalColour',
} as const;

const NO_JOYSTICK = {
  subject: 'Flight',
  now: 'The engine has no joystick. A flight is a record of the keys held in each frame, and the original flies the same way for as long as the joystick is off.',
} as const;

const TEXT_IS_A_STRING = {
  subject: 'Stunts and scores',
  now: 'The engine has strings, so DisplayScore puts its two lines together directly.',
  successor: 'displayScore',
} as const;

export const MACHINE_ROUTINES: Partial<Record<RoutineName, AbsentRoutine>> = {
  SetupScreen: {
    subject: 'Starting up',
    summary: 'Selects screen mode 5, and loads the dashboard’s picture straight into the screen’s memory.',
    details: [
      'Entry jumps here, and the change of mode wipes Entry out. SetupScreen does not last either: once the game has begun, its bytes hold the high bytes of `yPoint`.',
    ],
    now: 'The engine has no screen mode to choose and no file to load. Its dashboard is drawn over a panel that is supplied when a picture is wanted.',
  },
  DrawCanopy: {
    ...FRAME_IS_A_PICTURE,
    summary: 'Moves the last kilobyte of the game into place, and draws the frame round the canopy.',
    details: [
      'The game wants memory that the disc filing system is using. With the dashboard loaded, the disc is no longer needed, so DrawCanopy switches to the tape filing system and copies &0400–&07FF to &0D00. It then has the operating system draw the frame, once and for all.',
    ],
  },
  VduPoint: {
    ...FRAME_IS_A_PICTURE,
    summary: 'Has the operating system plot one point of the canopy’s frame.',
    details: ['It is four bytes long: one of three short ways in to VduPlot.'],
  },
  VduMove: {
    ...FRAME_IS_A_PICTURE,
    summary: 'Moves the operating system’s graphics cursor, ready for a line of the canopy’s frame.',
    details: ['It is four bytes long: one of three short ways in to VduPlot.'],
  },
  VduDraw: {
    ...FRAME_IS_A_PICTURE,
    summary: 'Has the operating system draw a line of the canopy’s frame.',
    details: ['It is two bytes long, and runs on into VduPlot.'],
  },
  VduPlot: {
    ...FRAME_IS_A_PICTURE,
    summary:
      'Sends the operating system a plotting command: the byte 25, and five more to say what and where.',
    details: [
      'Only the canopy’s frame is drawn in this way. Every line in flight comes from the game’s own DrawCanopyLine, which writes to the screen’s memory directly.',
    ],
  },
  DrawRivet: {
    ...FRAME_IS_A_PICTURE,
    summary: 'Draws one of the twelve rivets round the canopy.',
    details: ['Each is two pixels wide and four tall. There are three on each side, and six along the top.'],
  },
  ClearRows: {
    subject: 'Starting up',
    summary: 'Blanks rows of the screen while the game is starting up.',
    details: ['Like the rest of the start-up code, it is then overwritten by variables.'],
    now: 'The engine’s screen is blank from the moment that it is made.',
  },
  ScanKeyboard: {
    subject: 'Flight',
    summary: 'Asks the operating system whether one key is down at this moment.',
    details: [
      'The game does not wait for keys to be typed. It asks about each by its number, which is how several can be held at once.',
    ],
    now: 'Each frame of the engine is given the set of keys that are held, and looks a key up in that.',
    successor: 'readPair',
  },
  ReadADCChannel: {
    ...NO_JOYSTICK,
    summary: 'Reads one axis of the joystick, from the BBC Micro’s analogue-to-digital converter.',
    details: ['It never runs unless ToggleJoystick has turned the joystick on.'],
  },
  ReadJoystick: {
    ...NO_JOYSTICK,
    summary: 'Flies the plane by the joystick, if its lamp on the dashboard is lit.',
    details: [
      'No variable says whether the joystick is on. In every step of flight this routine reads the lamp itself, from the byte of the screen at &7CE4.',
    ],
  },
  ToggleJoystick: {
    ...NO_JOYSTICK,
    summary: 'Turns the joystick on or off when TAB is pressed.',
    details: [
      'It inverts one pixel of the dashboard. That lamp is the only record of the choice, and ReadJoystick goes by it.',
    ],
  },
  ProcessVolumeKeys: {
    subject: 'The main loop',
    summary: 'Makes the engine’s sound louder or softer, while the plane stands on the runway.',
    details: ['Part 9 of MainLoop calls it. It alters a sound, and nothing that a flight depends on.'],
    now: 'Your own device has a volume control, so the engine has no keys for it.',
  },
  SetColourToWhite: {
    ...PALETTE_IS_AN_ARGUMENT,
    summary: 'Makes a logical colour show as white, which reveals a finished picture all at once.',
    details: ['It is four bytes long: it chooses white, and leads into SetLogicalColour.'],
  },
  SetColourToBlack: {
    ...PALETTE_IS_AN_ARGUMENT,
    summary: 'Makes a logical colour show as black, which hides the old picture before it is rubbed out.',
    details: ['It is two bytes long: it chooses black, and runs on into SetLogicalColour.'],
  },
  FillCanopyRows: {
    subject: 'Drawing',
    summary: 'Fills the whole width of the view with one byte, in bands of eight rows.',
    details: [
      'ClearCanopy and FillCanopy use it on the whole view. DrawGunSights and RemoveScore use it too, which is why they clear far more than they need to.',
    ],
    now: 'The engine keeps the view row by row and not in bands, so a range of rows is one run of bytes in each plane.',
    successor: 'wipeRows',
  },
  Delay: {
    subject: 'The main loop',
    summary: 'Waits, by counting.',
    details: [
      'The white flash of a Crash is held for about five thousandths of a second. The pause at the end of a game is 3.1 seconds, or some six million cycles.',
    ],
    now: 'The engine has no clock, and a pause changes nothing in the state. The frame in which a game ends simply finishes with the next game ready.',
  },
  PrintScore: {
    ...TEXT_IS_A_STRING,
    summary: 'Prints two digits of a score.',
    details: ['A score is kept as two decimal digits to a byte, so printing it needs no division.'],
  },
  PrintScoreText: {
    ...TEXT_IS_A_STRING,
    summary: 'Prints the words that go with the scores, a byte at a time through the operating system.',
    details: ['The lettering is the BBC Micro’s own, and is printed straight over the view.'],
  },
  ResetVariable: {
    subject: 'Flight',
    summary: 'Sets one of the flight model’s variables to zero.',
    details: ['Its nine bytes are the last of the program before the screen begins.'],
    now: 'In the engine, that is an assignment.',
  },
};
