import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type MapReading, readMap } from '../../../formats/maps';
import { inOrder, type Scene } from '../../../model/campaign';
import { forPlayers } from '../../../model/map/hexKey';
import type { MapData } from '../../../model/map/mapData';
import { type Id, LIMITS, NameSchema } from '../../../model/values';
import { count } from '../../../model/words';
import { addMap } from '../../../rules/travel/map/maps';
import { Destination } from '../../import/Destination';
import type { Source } from '../../import/source';
import { TextField } from '../../kit/fields';
import { setter } from '../../kit/setter';
import { showMap } from '../changing';
import { ForPlayers } from './ForPlayers';
import { Doubts, MapDataPreview, type Meanings, withMeanings } from './MapDataPreview';
import { MapOnce } from './MapOnce';

export function nameFrom({ name }: File): string {
  return (
    name
      .replace(/\.\w+$/, '')
      .replace(/[-_]+/g, ' ')
      .trim()
      .slice(0, LIMITS.name) || 'Imported map'
  );
}

function contents({ links, keys }: MapData): string {
  const named = [...keys.values()].filter(({ name, features }) => name || features?.length).length;
  const parts = [
    links.size > 0 && `${links.size} with a road or river`,
    named > 0 && `${named} with a name or feature`,
  ];
  return parts.filter(Boolean).join(', ');
}

function MapPreview({
  source,
  first,
  campaign,
  id,
}: {
  source: Source;
  first: MapReading;
  campaign: Scene;
  id: Id;
}): JSX.Element {
  // Only a campaign's own terrains can change the reading, and only of words that were unknown without them.
  const reading = useMemo(
    () => (first.unknown.size > 0 ? readMap(source, inOrder(campaign.terrains)) : first),
    [campaign.terrains],
  );
  const name = useSignal(first.mapData.name || nameFrom(source.file));
  const meanings = useSignal<Meanings>(new Map());
  const theirs = useSignal(false);
  const mapData = useMemo(
    () => ({ ...reading.mapData, land: withMeanings(reading.mapData.land, reading.unknown, meanings.value) }),
    [reading, meanings.value],
  );
  return (
    <Destination
      label="Import the map"
      to={['map']}
      rule={(draft) =>
        addMap(draft, id, {
          ...mapData,
          name: name.value,
          keys: theirs.value ? forPlayers(mapData.keys) : mapData.keys,
        })
      }
      before={() => showMap(id)}
    >
      <MapDataPreview campaign={campaign} mapData={mapData} />
      <p>
        <b>{count(reading.hexes, 'hex', 'hexes')}</b> from {reading.format}
        {contents(mapData) && `: ${contents(mapData)}`}.
      </p>
      <TextField
        label="The map's name"
        hint="The players see it."
        value={name.value}
        schema={NameSchema}
        onCommit={setter(name)}
      />
      {mapData.keys.size > 0 && <ForPlayers chosen={theirs} />}
      <Doubts
        campaign={campaign}
        {...reading}
        land={mapData.land}
        onMeaning={(word, terrain) => setter(meanings)(new Map(meanings.value).set(word, terrain))}
      />
    </Destination>
  );
}

export function previewMap(source: Source): JSX.Element {
  const first = readMap(source);
  return <MapOnce source={source} preview={(id, campaign) => <MapPreview {...{ source, first, campaign, id }} />} />;
}
