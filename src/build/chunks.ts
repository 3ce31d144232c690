// Left alone, Rollup cuts the code that articles share into dozens of tiny files, and gzip does badly on those.

/** What every figure needs. Whatever these import goes with them. */
const IN_EVERY_FIGURE =
  /\/(engine\/replay\/(timeline|mid-air)|components\/runtime\/(flights|use-in-view)|components\/kit\/(format|readings|figure\/(Figure|layout|use-\w+)|controls\/(Scrubber|Slider|Choice)|views\/(Canopy|Drawing|CellTable|Readout)))\.tsx?$/;

/** What most articles and the lab use, and is too small to be worth a request of its own. */
const IN_MOST_FIGURES =
  /\/(engine\/(replay\/(scenario|stretches)|trace\/trace|questions\/(pixels|find)|world\/(segments|features))|components\/(kit\/views\/(Chart|MapView|scenery|spitfire)))\.tsx?$/;

/** Small things that pages without figures need too, and which must not bring the engine with them. */
const IN_ANY_PAGE =
  /\/components\/(runtime\/(site-path|storage|import-again|address-bar)|kit\/links\/paths|kit\/figure\/(fragment|fields))\.ts$|preload-helper|commonjsHelpers/;
const PREACT = /\/node_modules\/(preact|@preact)\//;

export function sharedChunkOf(id: string): string | undefined {
  if (IN_ANY_PAGE.test(id)) return 'page';
  if (PREACT.test(id)) return 'preact';
  return IN_EVERY_FIGURE.test(id) || IN_MOST_FIGURES.test(id) ? 'figures' : undefined;
}
