import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Toggle } from '../kit/controls/Toggle.tsx';
import { Figure } from '../kit/figure/Figure.tsx';
import { type Fields, flag, integer } from '../kit/figure/fields.ts';
import { useFigure } from '../kit/figure/use-figure.ts';
import { formatNumber } from '../kit/format.ts';
import { resultRows, ValueTable } from './CallTables.tsx';
import { type FlatArguments, limitsOf, runPure } from './pure-routines.ts';
import { readTypedNumber } from './typed-number.ts';
import { describeValue } from './values.ts';

interface BoxProps {
  id: string;
  name: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** Keeps what was typed, good or bad. Only a good number is passed on. */
function NumberBox({ id, name, value, min, max, onChange }: BoxProps): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();
  function type(text: string): void {
    const reading = readTypedNumber(text, min, max);
    setDraft({ text, ...reading });
    if ('value' in reading) onChange(reading.value);
  }
  return (
    <div class="number-box">
      <label for={id}>
        <code>{name}</code>
      </label>
      <input
        id={id}
        value={draft?.text ?? value}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(draft?.problem)}
        aria-describedby={`${id}-note`}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <small id={`${id}-note`} aria-live="polite">
        {draft?.problem
          ? `${draft.problem} Still using ${value}.`
          : `${formatNumber(min)} to ${formatNumber(max)}`}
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
  const figure = useFigure('own-arguments', fields, { world: 'none' });
  const values = figure.state as FlatArguments;
  const result = runPure(routine, values);
  return (
    <Figure
      of={figure}
      caption={`${routine}, run on your own arguments. Numbers may be decimal, or hexadecimal after an ampersand.`}
      summary={`It returns ${describeValue(result)}.`}
    >
      <div class="arguments" key={figure.linksFollowed}>
        {parameters.map(([name, limits]) => {
          const onChange = (value: number | boolean): void => figure.set({ [name]: value });
          if (limits === 'flag')
            return <Toggle key={name} label={name} value={Boolean(values[name])} onChange={onChange} />;
          const [min, max] = limits;
          return (
            <NumberBox
              key={name}
              id={`${figure.id}-${name}`}
              value={Number(values[name])}
              {...{ name, min, max, onChange }}
            />
          );
        })}
      </div>
      <ValueTable title="Returns" values={resultRows(result)} />
    </Figure>
  );
}
