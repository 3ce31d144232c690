/** Long enough for any browser to have begun the download. */
const REVOKE_AFTER_MS = 1000;

/** Gives the reader a file. */
export function download(name: string, contents: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
