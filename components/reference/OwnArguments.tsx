import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Toggle } from '../kit/controls/Toggle.tsx';
import { Figure } from '../kit/figure/Figure.tsx';
import { type Fields, flag, integer } from '../kit/figure/fields.ts';
import { useFigure } from '../kit/figure/use-figure.ts';
import { formatNumber } from '../kit/format.ts';
import { resultRows, ValueTable } from './CallTables.tsx';
import { type FlatArguments, limitsOf, runPure } from './pure-routines.ts';
import { readTypedNumber } from './typed-number.ts';
import { describeValue } from './values.ts';

/** What was typed in a box, good or bad. */
interface Draft {
  readonly text: string;
  readonly problem?: string;
}

interface BoxProps extends Draft {
  id: string;
  name: string;
  min: number;
  max: number;
  onType: (text: string) => void;
}

function NumberBox({ id, name, text, problem, min, max, onType }: BoxProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // The reader may have begun to type before the figure woke.
  useLayoutEffect(() => {
    if (input.current && input.current.value !== text) onType(input.current.value);
  }, []);
  return (
    <div class="number-box">
      <label for={id}>
        <code>{name}</code>
      </label>
      <input
        ref={input}
        id={id}
        value={text}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-note`}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      <small id={`${id}-note`} aria-live="polite">
        {problem ?? `${formatNumber(min)} to ${formatNumber(max)}`}
      </small>
    </div>
  );
}

/** Runs a pure routine on whatever the reader types. */
export function OwnArguments({ routine, start }: { routine: string; start: FlatArguments }): JSX.Element {
  const parameters = limitsOf(routine);
  const fields: Fields = Object.fromEntries(
    parameters.map(([name, limits]) => [
      name,
      limits === 'flag' ? flag(Boolean(start[name])) : integer(...limits, Number(start[name])),
    ]),
  );
  const figure = useFigure({ id: 'own-arguments', fields, world: 'none' });
  const values = figure.state as FlatArguments;
  const [drafts, setDrafts] = useState<Record<string, Draft>>({});
  useLayoutEffect(() => {
    if (figure.linksFollowed > 0) setDrafts({});
  }, [figure.linksFollowed]);
  function type(name: string, text: string, min: number, max: number): void {
    const reading = readTypedNumber(text, min, max);
    setDrafts((before) => ({ ...before, [name]: { text, ...reading } }));
    if ('value' in reading) figure.set({ [name]: reading.value });
  }

  // While a box holds something unusable there is no result, since any would be for a number that is not on show.
  const unusable = Object.keys(drafts).filter((name) => drafts[name].problem);
  const result = runPure(routine, values);
  const noResult = unusable.length > 0 && `No result until ${unusable.join(' and ')} can be used.`;
  return (
    <Figure
      of={figure}
      caption={`${routine}, run on your own arguments. Numbers may be decimal, or hexadecimal after an ampersand.`}
      summary={noResult || `It gives ${describeValue(result)}.`}
    >
      <div class="arguments">
        {parameters.map(([name, limits]) => {
          const onChange = (value: boolean): void => figure.set({ [name]: value });
          if (limits === 'flag')
            return <Toggle key={name} label={name} value={Boolean(values[name])} onChange={onChange} />;
          const [min, max] = limits;
          return (
            <NumberBox
              key={name}
              id={`${figure.id}-${name}`}
              {...(drafts[name] ?? { text: String(values[name]) })}
              {...{ name, min, max }}
              onType={(text) => type(name, text, min, max)}
            />
          );
        })}
      </div>
      {noResult ? (
        <p class="table-note">{noResult}</p>
      ) : (
        <ValueTable title="Result" values={resultRows(result)} />
      )}
    </Figure>
  );
}
