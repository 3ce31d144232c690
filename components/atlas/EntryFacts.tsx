import type { ComponentChildren, JSX } from 'preact';
import type { World } from '../../engine/game/index.ts';
import { GROUP_SIZE, isGroup, ObjectId } from '../../engine/game/index.ts';
import { boundsOf, middleOf } from '../../engine/world/index.ts';
import { formatNumber } from '../kit/format.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { AtlasLink } from '../kit/links/atlas.tsx';
import { VariableLink } from '../kit/links/reference.tsx';
import { IdChips } from './IdChips.tsx';
import { chainsOf, relativesOf } from './relatives.ts';
import { tableEntriesOf } from './table-entries.ts';
import { cornersOf, sightingsOf } from './whereabouts.ts';

interface Props {
  world: World;
  entry: Entry;
}

function Fact({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      {children}
    </>
  );
}

function Tables({ world, entry }: Props): JSX.Element | null {
  const rows = tableEntriesOf(world, entry);
  if (rows.length === 0) return null;
  return (
    <Fact title={`Entry ${entry.id} of the tables`}>
      <table>
        <tbody>
          {rows.map(({ table, value, meaning }) => (
            <tr key={table}>
              <th scope="row">
                <VariableLink name={table} />
              </th>
              <td>{value}</td>
              <td>{typeof meaning === 'string' ? meaning : <AtlasLink {...meaning} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Fact>
  );
}

function GroupTables({ world, entry: { kind, id } }: Props): JSX.Element | null {
  if (kind !== 'object' || !isGroup(id)) return null;
  const first = (id - ObjectId.firstGroup) * GROUP_SIZE;
  return (
    <Fact title={`Its places, in units of 256 feet: entries ${first} to ${first + GROUP_SIZE - 1}`}>
      <table class="atlas-group">
        <tbody>
          {(['xGroupObjectHi', 'zGroupObjectHi'] as const).map((table) => (
            <tr key={table}>
              <th scope="row">
                <VariableLink name={table} />
              </th>
              {Array.from(world[table].slice(first, first + GROUP_SIZE), (cell, member) => (
                <td key={member}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Fact>
  );
}

function Chains({ world, entry }: Props): JSX.Element | null {
  const chains = chainsOf(world, entry);
  if (chains.length === 0) return null;
  return (
    <Fact title={entry.kind === 'line' ? 'What each end hangs from' : 'What it hangs from'}>
      {chains.map((chain, index) => (
        <ol key={index} class="atlas-chain">
          {chain.map((link) => (
            <li key={link.kind + link.id}>
              <AtlasLink {...link} />
            </li>
          ))}
        </ol>
      ))}
    </Fact>
  );
}

function Places({ world, entry, onShow }: Props & { onShow: (place: number) => void }): JSX.Element | null {
  const places = sightingsOf(world, entry).map(
    (sighting) => sighting.spot ?? middleOf(boundsOf(cornersOf(sighting))),
  );
  if (places.length === 0) return null;
  const what = { line: 'Its middle', point: 'On the map', object: 'Its anchor' }[entry.kind];
  return (
    <Fact title={`${what}, in feet east, up and north`}>
      <p class="id-chips atlas-places">
        {places.map(({ x, y, z }, place) => (
          <button key={place} type="button" title="Show on the map" onClick={() => onShow(place)}>
            {[x, y, z].map((feet) => formatNumber(feet)).join(' · ')}
          </button>
        ))}
      </p>
    </Fact>
  );
}

/** Everything that the tables say about an entry, with a link for each ID. */
export function EntryFacts(props: Props & { onShow: (place: number) => void }): JSX.Element {
  return (
    <div class="atlas-facts">
      <Tables {...props} />
      <GroupTables {...props} />
      <Chains {...props} />
      {relativesOf(props.world, props.entry).map(({ title, kind, ids }) => (
        <Fact key={title} title={title}>
          <IdChips kind={kind} ids={ids} current={props.entry} />
        </Fact>
      ))}
      <Places {...props} />
    </div>
  );
}
