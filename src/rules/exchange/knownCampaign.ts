import { byId, type Campaign, groupOf, type Scene, sceneOf } from '../../model/campaign';
import { type Table, toldCountdowns } from '../../model/exchange/view';
import { remarked } from '../../model/map/hexKey';
import { hexesOf, type KnownHex } from '../../model/map/knownMap';
import { type Pages, pagesOf } from '../../model/map/map';
import { newMarker } from '../../model/map/marker';
import { groupIdOf } from '../../model/party/member';
import { threadBooks } from '../../model/world/threads';
import { bareCampaign } from '../setup/defaults';

function knownMaps({ maps }: Table): Pick<Campaign, 'maps' | 'land' | 'links' | 'keys' | 'fog' | 'blazes'> {
  const book = <T>(cell: (known: KnownHex) => T | undefined | false | 0): Pages<T> =>
    Object.assign(
      {},
      ...maps.map((map) =>
        pagesOf(
          map.id,
          hexesOf(map)
            .map((known) => [known.hex, cell(known)] as const)
            .filter(([, value]) => value),
        ),
      ),
    );
  const blazes: Campaign['blazes'] = {};
  for (const map of maps) {
    for (const [id, hexes] of Object.entries(map.blazes)) {
      const page = hexes.map((hex) => [`${map.id}/${hex}`, { terrain: 'forest', label: '' }]);
      blazes[id] = { ...blazes[id], ...Object.fromEntries(page) };
    }
  }
  return {
    maps: byId(
      maps.map(({ id, name, grid, scale, miles = null, sightings }, order) => ({
        id,
        order,
        name,
        grid,
        scale,
        miles,
        picture: null,
        markers: sightings?.map((told, n) => ({ ...newMarker(`told${n}`, told.name, told.hex, told.day), told })),
      })),
    ),
    land: book(({ terrain }) => terrain),
    links: book(({ links }) => links),
    keys: book(({ key }) => Object.keys(key).length > 0 && remarked(key, () => 'all')),
    fog: book(({ fog }) => fog),
    blazes,
  };
}

const made = new WeakMap<Table, Scene>();

/** A campaign made of only what the players know, for the screens and forecasts that they see. */
export function knownCampaign(table: Table): Scene {
  const kept = made.get(table);
  if (kept) return kept;
  const bare = bareCampaign({ ...table.campaign, role: 'gm', seed: 'unknown' });
  const groups = [table, ...(table.others ?? [])].map((one, order) => ({
    ...groupOf(bare),
    ...one.party,
    id: groupIdOf(one),
    order,
    at: one.at,
    stoppedAt: one.party.awake,
  }));
  const known: Scene = {
    ...sceneOf(bare, groupIdOf(table)),
    settings: { ...bare.settings, ...table.settings, encounters: 'off' },
    groups: byId(groups),
    creatures: byId(table.creatures),
    items: byId(table.items),
    vehicles: byId(table.vehicles),
    terrains: byId(table.terrains),
    ...threadBooks(toldCountdowns(table).map((thread, order) => ({ ...thread, order }))),
    ...knownMaps(table),
  };
  made.set(table, known);
  return known;
}
