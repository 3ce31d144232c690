// What every article can use without importing it. Lower-case names replace Markdown's own elements.

import Aside from './Aside.astro';
import Excerpt from './Excerpt.astro';
import Experiment from './Experiment.astro';
import G from './G.astro';
import Line from './Line.astro';
import Link from './Link.astro';
import Num from './Num.astro';
import Obj from './Obj.astro';
import Point from './Point.astro';
import R from './R.astro';
import Section from './Section.astro';
import Subsection from './Subsection.astro';
import Term from './Term.astro';
import V from './V.astro';

export const mdxComponents = {
  a: Link,
  h2: Section,
  h3: Subsection,
  Aside,
  Excerpt,
  Experiment,
  G,
  Line,
  Num,
  Obj,
  Point,
  R,
  Term,
  V,
};
