/** Turns an address within the site, such as `/atlas/#line=56`, into one that works wherever it is hosted. */
export function sitePath(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}
