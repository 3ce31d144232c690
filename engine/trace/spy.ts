import { probe } from './probe.ts';

type Container = Record<string | symbol, unknown>;

function report(container: object, key: string | symbol): true {
  if (typeof key === 'string') probe.wrote?.(container, /^\d+$/.test(key) ? Number(key) : key);
  return true;
}

const REPORTING: ProxyHandler<Container> = {
  set: (container, key, value) => Reflect.set(container, key, value) && report(container, key),
  deleteProperty: (container, key) => Reflect.deleteProperty(container, key) && report(container, key),
  get(container, key) {
    const member = container[key];
    if (typeof member !== 'function') return member;
    return (...args: number[]) => {
      const result = member.apply(container, args);
      const length = Number(container.length);
      const within = (index: number): number =>
        index < 0 ? Math.max(0, length + index) : Math.min(index, length);
      if (key === 'fill') probe.wrote?.(container, within(args[1] ?? 0), within(args[2] ?? length));
      else probe.wrote?.(container);
      return result;
    };
  },
};

/**
 * The instrumenter puts this round the object of any write that it cannot report afterwards, as in
 * `spy(table)[index++] = 1`. Unless someone is watching writes, it gives back what it is given.
 */
export function spy<T extends object>(container: T): T {
  return probe.writes && container ? (new Proxy(container as Container, REPORTING) as T) : container;
}
