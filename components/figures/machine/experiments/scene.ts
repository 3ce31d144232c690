import { range } from 'd3-array';

/** The lines of our bridge: its road, towers and cable. */
export const BRIDGE_LINES: readonly number[] = range(14, 24);
export const WEST_TOWER = 17;
/** The frame of the flight under the bridge that the article takes apart. */
export const STILL_FRAME = 56;

/** What a frame spends its time on, in order, with the routine or part of the main loop that does it. */
export const JOBS = [
  { name: 'fly', words: 'Flying the plane, and moving the dials', call: 'flyAndFire', tone: 'green' },
  { name: 'rotate', words: 'Rotating the scenery round the pilot', call: 'placeShownLines', tone: 'blue' },
  { name: 'search', words: 'Looking for new things to draw', call: 'examineHiddenLines', tone: 'gold' },
  { name: 'project', words: 'Projecting points onto the screen', call: 'ProcessLinesToShow', tone: 'purple' },
  { name: 'draw', words: 'Drawing new lines, and erasing old', call: 'DrawCanopyView', tone: 'orange' },
] as const;

export type JobName = (typeof JOBS)[number]['name'];
