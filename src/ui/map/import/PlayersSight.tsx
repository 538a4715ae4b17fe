import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Hex, hexNumber } from '../../../model/map/hex';
import { wordsOf } from '../../../model/map/hexKey';
import type { MapData } from '../../../model/map/mapData';
import { Section } from '../../kit/Screen';
import { setter } from '../../kit/setter';

const AT_FIRST = 6;
const MORE = 50;

interface Props {
  mapData: MapData;
  hexes: readonly Hex[];
  /** The file was written for the players. */
  theirs: boolean;
}

/** What is in plain sight in each keyed hex: the players learn it on entering, or when the GM tells them. */
export function PlayersSight({ mapData, hexes, theirs }: Props): JSX.Element {
  const title = theirs ? 'What the players will see' : 'What you can tell them';
  const shown = useSignal(AT_FIRST);
  const places = hexes.filter((hex) => mapData.keys.get(hex)?.name || mapData.keys.get(hex)?.features);
  const rows = places.slice(0, shown.value).map((hex) => {
    const key = mapData.keys.get(hex) ?? {};
    const { name, features = [] } = key;
    const hidden = features.filter(({ sight, knownTo }) => sight === 'hidden' && knownTo !== 'all');
    const seen = wordsOf({ name, features: features.filter((one) => !hidden.includes(one)) }).join(', ');
    return (
      <li key={hex} class="row">
        <span class="result">{hexNumber(mapData.grid, hex)}</span>
        <span class="row-text">
          <span class={seen ? 'row-title' : 'faint'} dir="auto">
            {seen || 'Only the terrain'}
          </span>
          {hidden.length > 0 && <small>Hidden: {hidden.map((one) => one.name).join(', ')}</small>}
        </span>
      </li>
    );
  });
  return (
    <Section title={title}>
      <small>{places.length > 0 ? 'On entering a hex.' : 'Only the terrain.'} Notes are for the GM alone.</small>
      {places.length > 0 && (
        <ul class="list" aria-label={title}>
          {rows}
        </ul>
      )}
      {places.length > rows.length && (
        <button type="button" class="button quiet" onClick={() => setter(shown)(shown.value + MORE)}>
          Show {Math.min(MORE, places.length - rows.length)} more
        </button>
      )}
    </Section>
  );
}
