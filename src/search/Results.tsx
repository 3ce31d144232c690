import type { JSX } from 'preact';
import type { Hit } from './entry.ts';

interface Props {
  hits: readonly Hit[];
  active: number;
}

export function optionId(index: number): string {
  return `search-option-${index}`;
}

/** The rows of the list. They are options, which the arrow keys move through while the focus stays in the box. */
export function Results({ hits, active }: Props): JSX.Element {
  return (
    <>
      {hits.map(({ name, kind, href, summary, outside, excerpt }, index) => (
        <a
          key={`${name} ${href}`}
          id={optionId(index)}
          class={excerpt === undefined ? 'symbol' : 'passage'}
          role="option"
          aria-selected={index === active}
          tabIndex={-1}
          href={href}
        >
          <b>{name}</b> <small>{kind}</small>{' '}
          {excerpt === undefined ? (
            <span>
              {outside ? 'Not in our engine. Opens Mark Moxon’s page at aviator.bbcelite.com.' : summary}
            </span>
          ) : (
            <span dangerouslySetInnerHTML={{ __html: excerpt }} />
          )}
        </a>
      ))}
    </>
  );
}
