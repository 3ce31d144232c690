/** Is this file, named from the top of the project, part of the textbook: traced, printed and open to editing? */
export function isInTheGame(file: string): boolean {
  return file.startsWith('engine/game/');
}
