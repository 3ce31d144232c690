// One colour and one term for each thing that the prose names.

export const GRASS = { tone: 'green', term: 'grass' } as const;
export const TOUCH = { tone: 'orange', term: 'touch' } as const;
export const SOLID = { tone: 'red', term: 'solid' } as const;
export const UPPER_HOLE = { tone: 'blue', term: 'upper-hole' } as const;
export const LOWER_HOLE = { tone: 'gold', term: 'lower-hole' } as const;
