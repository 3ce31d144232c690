// The routines that have a page but no function in the engine, and so no doc comment to make it from.

import type { RoutineName } from '../../engine/trace/index.ts';
import type { Subject } from './subjects.ts';

export interface AbsentRoutine {
  readonly subject: Subject;
  readonly summary: string;
  readonly details: readonly string[];
  /** Where its work is done now. */
  readonly now: string;
  /** The engine's function that does that work, if one does. */
  readonly successor?: string;
}

export const ABSENT_ROUTINES: Partial<Record<RoutineName, AbsentRoutine>> = {
  Entry: {
    subject: 'Starting up',
    summary: 'The first code to run: it moves the last pieces of the game to where they belong in memory.',
    details: [
      'Part of the memory that the game wants is still in use by the filing system while the game is being read from disc. So 1,536 bytes travel at the far end of the file, and are copied down afterwards. Entry itself lies where the screen will be, and is soon drawn over.',
    ],
    now: 'The engine has no memory map to arrange. It builds a state as it stood after loading, ready for StartGame.',
    successor: 'powerOn',
  },
  CheckTimePassed: {
    subject: 'The main loop',
    summary: 'Says whether nine hundredths of a second have gone by, so that the main loop may stop waiting.',
    details: [
      'It counts from the last time that it said yes, so the interval spans a whole frame. A slow frame is never paid back with a quick one: in a busy view, the whole world runs late.',
    ],
    now: 'The engine has no clock. MainLoop is told how many passes its idle loop gets, which lets a flight be replayed exactly.',
    successor: 'examineHiddenLines',
  },
  SetMatrixEntry: {
    subject: 'Geometry',
    summary:
      'Multiplies a sine or cosine by a factor left over from the last product, and stores it in `matrix1`.',
    details: [
      'It has three ways in, which differ in the factor that they keep and in whether they negate the new one. SetMatrices takes its products in such an order that each shares a factor with the one before, and so spends fewer bytes on fetching them.',
    ],
    now: 'SetMatrices writes each product out in full, as a call to Multiply16x16Bit0.',
    successor: 'setMatrices',
  },
  CopyTempToPoint: {
    subject: 'Geometry',
    summary: 'Stores the vector that has just been worked out in a point.',
    details: [
      'SetPointCoords finishes by running into it. The vector is still there afterwards, so FireGuns calls it three more times and gets four copies of a velocity for the price of one rotation.',
    ],
    now: 'In the engine a vector is a value, and storing one is an assignment.',
    successor: 'writePoint',
  },
  CopyWorkToPoint: {
    subject: 'Geometry',
    summary: 'Loads three of the flight model’s variables into a point.',
    details: [
      'The rotation code works on points and on nothing else, so a velocity or a force has to become one before it can be rotated.',
    ],
    now: 'In the engine a vector is a value, and storing one is an assignment.',
    successor: 'writePoint',
  },
  CopyPointToWork: {
    subject: 'Geometry',
    summary: 'Unloads a point into three of the flight model’s variables.',
    details: ['It is the way back from CopyWorkToPoint, once the point has been rotated.'],
    now: 'The engine reads a point as a vector, and the caller keeps it where it likes.',
    successor: 'readPoint',
  },
  SetPoint: {
    subject: 'Geometry',
    summary: 'Writes one value into all six bytes of a point.',
    details: [
      'A 0 gives the origin. A 255 gives −1 on each axis, which is a thrifty start on three small negative numbers: their high bytes are then right already.',
    ],
    now: 'The engine writes the finished vector in one go.',
    successor: 'writePoint',
  },
  SetPointToOrigin: {
    subject: 'Geometry',
    summary: 'Makes all three coordinates of a point zero.',
    details: ['It is two bytes long: it chooses 0, and runs on into SetPoint.'],
    now: 'The engine writes the finished vector in one go.',
    successor: 'writePoint',
  },
  SetObjectToOrigin: {
    subject: 'Geometry',
    summary: 'Makes all three coordinates of an object zero.',
    details: [
      'Clearing an object and then calling AddPointToObject has the effect of copying a point into it.',
    ],
    now: 'The engine writes the object’s new position directly.',
    successor: 'writeObject',
  },
  SwapLinePoints: {
    subject: 'Drawing',
    summary: 'Makes the end of a line the point from which it will be drawn.',
    details: [
      'Nothing is really swapped: the end is copied over the start. By then the line’s slope and direction are known, and one point is all that it needs.',
    ],
    now: 'In the engine, ClipBestEndOfLine returns its choice of end, and nothing needs copying.',
    successor: 'clipBestEndOfLine',
  },
  DefineEnvelope: {
    subject: 'Sound',
    summary: 'Tells the operating system how a note’s pitch and level are to change as it plays.',
    details: [
      'The game has two envelopes. StartGame defines the falling chirp of the guns and explosions, once. MakeEngineSound defines the engine’s wobble afresh for each new note.',
    ],
    now: 'A note names its envelope, and the synthesiser defines that just before it plays the note.',
  },
  MakeSoundEnvelope: {
    subject: 'Sound',
    summary: 'Hands the operating system a block of bytes that describes a sound or an envelope.',
    details: ['Both go through one call, OSWORD, so MakeSound and DefineEnvelope can share these ten bytes.'],
    now: 'The engine has no operating system to call. It lists the sounds of each frame, and the synthesiser plays the list.',
  },
  ToggleEngineSound: {
    subject: 'Sound',
    summary: 'Starts or stops the engine’s sound, when the engine is switched on or off.',
    details: [],
    now: 'SetEngine makes that choice itself.',
    successor: 'setEngine',
  },
  ResetEngineSound: {
    subject: 'Sound',
    summary: 'Forgets the engine’s last pitch, so that MakeEngineSound will start its notes again.',
    details: [
      'The engine shares the noise channel with the tyres, so a touchdown cuts it off. If its pitch were still remembered, it would stay silent until the speed or the throttle changed.',
    ],
    now: 'The synthesiser keeps the last pitch, and forgets it at a touchdown or when the engine stops.',
  },
  ModifyDrawRoutine: {
    subject: 'Drawing',
    summary:
      'Rewrites the line routine’s own instructions, so that it draws in one bit plane or the other, or erases.',
    details: [
      'A test of which job is wanted would be paid for at every pixel. Patching the code is paid for twice a frame: before the new picture is drawn, and before the old one is rubbed out.',
    ],
    now: 'The plane and the job are arguments of DrawCanopyLine.',
    successor: 'drawCanopyLine',
  },
};
