// Carries a flight's file to the lab from whichever page it was dropped on.

import { sitePath } from './site-path.ts';

/** In sessionStorage, and only between the two pages. */
const KEY = 'inside-aviator:handed-over';

let openInLab: ((file: File) => void) | undefined;

/** True if this page is the lab, where a flight can be opened without asking. */
export function isLabHere(): boolean {
  return openInLab !== undefined;
}

/** Opens the file in the lab, going there if need be. Returns false if the browser will not carry it. */
export async function handToLab(file: File): Promise<boolean> {
  if (openInLab) {
    openInLab(file);
    return true;
  }
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ name: file.name, text: await file.text() }));
  } catch {
    return false;
  }
  location.assign(sitePath('/lab/'));
  return true;
}

/** The lab's side. Returns the file that was sent ahead of this page, if there is one. */
export function receiveFlights(open: (file: File) => void): File | undefined {
  openInLab = open;
  try {
    const { name, text } = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    sessionStorage.removeItem(KEY);
    return new File([text], name);
  } catch {
    return undefined;
  }
}
