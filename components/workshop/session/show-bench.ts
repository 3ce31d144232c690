/** Brings the bench into view where it is below the chooser, and hands the keyboard to what is picked on it. */
export function showBench({ focus = false } = {}): void {
  // By then it has been drawn with what was picked.
  requestAnimationFrame(() => {
    const bench = document.querySelector('.shop-work') as HTMLElement;
    const { top } = bench.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 3) bench.scrollIntoView();
    if (focus) bench.querySelector<HTMLElement>('.handle, [type=range]')?.focus({ preventScroll: true });
  });
}
