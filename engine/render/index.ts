// Pictures of the screen, as pixels, PNG or SVG.

export { flatDashboard, PANEL_SIZE, type Panel, panelByte } from './dashboard.ts';
export { canopyPng, canopySvg, screenPng, screenSvg } from './files.ts';
export { ourPanel } from './panel.ts';
export {
  BLACK,
  COLOURS,
  canopyPicture,
  PALETTE,
  PICTURE_SIZE,
  PIXEL_WIDTH,
  type Picture,
  rowOf,
  type Screen,
  viewPicture,
  WHITE,
} from './picture.ts';
export { picturePng } from './png.ts';
export { picturePath, pictureSvg } from './svg.ts';
export { printOn } from './text.ts';
export { dashboardPicture, SCREEN_ROWS, screenPicture, type WholeScreen } from './whole-screen.ts';
