// The game leaves its printing to the operating system, whose letters are not ours to copy. These are our own, and
// there are just those that the game prints.

import type { Printed } from '../game/index.ts';
import { scoreLines } from '../game/index.ts';
import { type Font, forEachDot, glyphs } from './font.ts';
import { BLACK, PICTURE_SIZE, type Picture, type Screen, WHITE } from './picture.ts';

/** A letter's cell is this many pixels each way. */
const TEXT_CELL = 8;

function screenFont(): Font {
  return {
    ...glyphs(
      '0123456789',
      `.####. ..##.. #####. #####. ##..#. ###### .####. ###### .####. .####.
       ##...# .###.. ....## ....## ##..#. ##.... ##.... ....## ##...# #...##
       ##..## ..##.. ....## ....## ##..#. #####. #####. ...##. ##...# #...##
       ##.#.# ..##.. .####. ..###. ##..#. ....## ##...# ...##. .####. #...##
       ###..# ..##.. ##.... ....## ###### ....## ##...# ..##.. ##...# .#####
       ##...# ..##.. ##.... ....## ....#. ....## ##...# ..##.. ##...# ....##
       .####. .####. ###### #####. ....#. #####. .####. ..##.. .####. .####.`,
    ),
    ...glyphs(
      'ACEGHILORST:!',
      `.####. .##### ###### .##### ##...# .####. ##.... .####. #####. .##### ###### ...... ..##..
       ##...# ##.... ##.... ##.... ##...# ..##.. ##.... ##...# ##...# ##.... ..##.. ...... ..##..
       ##...# ##.... ##.... ##.... ##...# ..##.. ##.... ##...# ##...# ##.... ..##.. ..##.. ..##..
       ##...# ##.... #####. ##..## ###### ..##.. ##.... ##...# ##...# .####. ..##.. ...... ..##..
       ###### ##.... ##.... ##...# ##...# ..##.. ##.... ##...# #####. ....## ..##.. ...... ..##..
       ##...# ##.... ##.... ##...# ##...# ..##.. ##.... ##...# ##..#. ....## ..##.. ..##.. ......
       ##...# .##### ###### .##### ##...# .####. ###### .####. ##...# #####. ..##.. ...... ..##..`,
    ),
  };
}

/** A screen with what decides its text. Without these it has none. */
export interface ScoredScreen extends Screen {
  readonly scoreDisplayTimer?: number;
  readonly highScore?: number;
  readonly score?: number;
}

/** The text at the end of a frame. The scores are printed afresh after each view is drawn, so nothing else lasts. */
export function textOnShow({ scoreDisplayTimer, highScore = 0, score = 0 }: ScoredScreen): Printed[] {
  return scoreDisplayTimer ? scoreLines(highScore, score) : [];
}

/** Prints on a picture. A letter replaces its whole cell, and so a space makes a black one. */
export function printOn(picture: Picture, lines: readonly Printed[]): Picture {
  if (lines.length === 0) return picture;
  const font = screenFont();
  for (const { column, row, text } of lines) {
    for (const [place, letter] of [...text].entries()) {
      const corner = TEXT_CELL * (row * PICTURE_SIZE + column + place);
      for (let start = corner; start < corner + TEXT_CELL * PICTURE_SIZE; start += PICTURE_SIZE)
        picture.fill(BLACK, start, start + TEXT_CELL);
      forEachDot(font[letter] ?? [], (across, down) => {
        picture[corner + down * PICTURE_SIZE + across + 1] = WHITE;
      });
    }
  }
  return picture;
}
