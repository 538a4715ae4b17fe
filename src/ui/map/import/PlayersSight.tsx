import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Hex, hexNumber } from '../../../model/hex';
import { ENTERED, SEEN } from '../../../model/map';
import type { MapData } from '../../../model/mapData';
import { knownKey } from '../../../model/mapLayers';
import { Section } from '../../kit/Screen';
import { setter } from '../../kit/setter';

const AT_FIRST = 6;
const MORE = 50;

/** What the players will learn on entering each keyed hex, by the same rule that makes their map. */
export function PlayersSight({ mapData, hexes }: { mapData: MapData; hexes: readonly Hex[] }): JSX.Element {
  const shown = useSignal(AT_FIRST);
  const places = hexes.filter((hex) => mapData.keys.get(hex)?.name || mapData.keys.get(hex)?.features);
  const rows = places.slice(0, shown.value).map((hex) => {
    const key = mapData.keys.get(hex) ?? {};
    const { name, features = [] } = knownKey(key, SEEN | ENTERED);
    const seen = [...new Set([name, ...features.map((one) => one.name)])].filter(Boolean).join(', ');
    const hidden = (key.features ?? []).filter(({ sight, found }) => sight === 'hidden' && found !== 'told');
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
    <Section title="What the players will see">
      <small>{places.length > 0 ? 'On entering a hex.' : 'Only the terrain.'} Notes are for the GM alone.</small>
      {places.length > 0 && (
        <ul class="list" aria-label="What the players will see">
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
