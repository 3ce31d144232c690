import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LINE_POINT_COUNT } from '../../engine/game/index.ts';
import type { WorldEdit } from '../../engine/world/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { formatCount } from '../kit/format.ts';
import { MapView } from '../kit/views/MapView.tsx';
import { paths } from '../kit/views/shapes.ts';
import { add, needsOf, offeredFor, roomFor, suggestedFor } from './session/building.ts';
import { subjectIn } from './session/subject.ts';
import { message, work } from './session/work.ts';

/** Asks what to give up for something new, with a harmless answer already filled in. */
export function MakeRoom({ wanted }: { wanted: WorldEdit }): JSX.Element {
  const { world } = work.value;
  const dialog = useRef<HTMLDialogElement>(null);
  const [keys, setKeys] = useState(() => suggestedFor(world, wanted));
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.primary')?.focus();
  }, []);
  const offered = offeredFor(world, wanted);
  const chosen = offered.filter(({ key }) => keys.includes(key));
  const noun = wanted.type === 'build' ? wanted.shape : 'line';
  const needs = needsOf(wanted);
  const { isEnough, words } = roomFor(world, wanted, keys);
  function close(): void {
    dialog.current?.close();
    message.value = undefined;
  }
  function accept(): void {
    close();
    add(wanted, keys);
  }
  return (
    <dialog ref={dialog} class="shop-room" aria-labelledby="shop-room" onCancel={close}>
      <h2 id="shop-room">Make room for the {noun}</h2>
      <p>
        It takes {formatCount(needs.lines, 'line')}
        {needs.points > 0 && ` and ${formatCount(needs.points, 'point')}`}. The whole world has only{' '}
        {world.numberOfLines[0]} lines and {LINE_POINT_COUNT} points, so something must go. A far-off field
        will hardly be missed, and aliens can still land there.
      </p>
      <div class="shop-room-choice">
        <fieldset aria-label="What to give up">
          {offered.map(({ key, name, lines }) => (
            <label key={key}>
              <input
                type="checkbox"
                checked={keys.includes(key)}
                onChange={() =>
                  setKeys(keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key])
                }
              />
              {name} <small>{formatCount(lines.length, 'line')}</small>
            </label>
          ))}
        </fieldset>
        <MapView
          label="The map, with what would go picked out"
          world={world}
          aspect={1}
          shapes={chosen.map(({ key }) =>
            paths(
              subjectIn(world, key, 0).edges.map(({ ends }) => ends),
              { tone: 'red', weight: 'bold' },
            ),
          )}
        />
      </div>
      <div class="shop-row">
        <span role="status">{words} </span>
        <Button onClick={close}>Cancel</Button>
        <Button primary disabled={!isEnough} onClick={accept}>
          {wanted.type === 'build' ? 'Build' : 'Draw'} the {noun}
        </Button>
      </div>
    </dialog>
  );
}
