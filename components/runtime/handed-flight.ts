// Carries a flight's file from the page on which it was dropped to the lab, within one tab.

const KEY = 'inside-aviator:handed-flight';

/** Says whether the browser would hold it. */
export async function handFlight(file: File): Promise<boolean> {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ name: file.name, text: await file.text() }));
    return true;
  } catch {
    return false;
  }
}

/** The file that is waiting, if there is one. It is given only once. */
export function takeHandedFlight(): File | undefined {
  try {
    const { name, text } = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    sessionStorage.removeItem(KEY);
    return new File([text], name);
  } catch {
    return undefined;
  }
}
