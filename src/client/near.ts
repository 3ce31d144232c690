import type { ClientDirective } from 'astro';

const LEAD_DISTANCE = '600px';

/** Hydrates an island when it nears the viewport, or at once if the keyboard reaches it first. */
const near: ClientDirective = (load, _options, island) => {
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void wake();
    },
    { rootMargin: LEAD_DISTANCE },
  );
  async function wake(): Promise<void> {
    observer.disconnect();
    island.removeEventListener('focusin', wake);
    const hydrate = await load();
    await hydrate();
  }
  // The island has no box of its own to observe.
  for (const child of island.children) observer.observe(child);
  island.addEventListener('focusin', wake);
};

export default near;
