import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { destination } from '../../../app/destination';
import { newId } from '../../../device/ids';
import { type HexKeyReading, readHexKey } from '../../../formats/maps/hexKey';
import { type Campaign, inOrder, partyOf } from '../../../model/campaign';
import { blankMapData } from '../../../model/mapData';
import type { Id } from '../../../model/values';
import { count } from '../../../model/words';
import { addMap, mapDataOf } from '../../../rules/map/maps';
import { keyedOver, writeMapData } from '../../../rules/map/painting';
import { Destination } from '../../import/Destination';
import { Fault } from '../../import/Fault';
import type { Source } from '../../import/kinds';
import { Select } from '../../kit/choices';
import { setter } from '../../kit/setter';
import { showMap, shownMap } from '../changing';
import { Doubts, MapDataPreview, type Meanings, withMeanings } from './MapDataPreview';
import { nameFrom } from './MapPreview';

function KeyPreview({ source, campaign }: { source: Source; campaign: Campaign }): JSX.Element {
  const maps = inOrder(campaign.maps);
  const onto = useSignal<Id | null>(
    campaign.maps[shownMap.value ?? '']?.id ?? partyOf(campaign).at?.map ?? maps[0]?.id ?? null,
  );
  const meanings = useSignal<Meanings>(new Map());
  const fresh = useMemo(() => newId(4), []);
  const map = campaign.maps[onto.value ?? ''];
  const reading = useMemo((): HexKeyReading | Error => {
    try {
      return readHexKey(source.text ?? '', map?.grid ?? null, inOrder(campaign.terrains));
    } catch (error) {
      return error as Error;
    }
  }, [map]);
  const mapData = useMemo(() => {
    if (reading instanceof Error) return null;
    const under = map ? mapDataOf(campaign, map) : blankMapData(nameFrom(source.file), reading.grid);
    return keyedOver(under, withMeanings(reading.land, reading.unknown, meanings.value), reading.keys);
  }, [reading, meanings.value]);
  const choice = maps.length > 0 && (
    <Select
      label="Onto"
      options={[...maps.map(({ id, name }) => [id, name] as const), [null, 'A new map']]}
      value={onto.value}
      onPick={setter(onto)}
    />
  );
  if (reading instanceof Error || !mapData) {
    return (
      <>
        {choice}
        <Fault error={reading} />
      </>
    );
  }
  const hexes = new Set([...reading.land.keys(), ...reading.keys.keys(), ...[...reading.unknown.values()].flat()]).size;
  return (
    <Destination
      label="Import the key"
      to={['map']}
      rule={(draft) => (map ? writeMapData(draft, map.id, mapData) : addMap(draft, fresh, mapData))}
      before={() => showMap(map?.id ?? fresh)}
    >
      <MapDataPreview key={map?.id} campaign={campaign} mapData={mapData} />
      <p>
        A key to <b>{count(hexes, 'hex', 'hexes')}</b>.
        {map && ' Its terrain and names replace those on the map, and its notes and locations are added.'}
      </p>
      {choice}
      <Doubts
        campaign={campaign}
        {...reading}
        land={mapData.land}
        onMeaning={(word, terrain) => setter(meanings)(new Map(meanings.value).set(word, terrain))}
      />
    </Destination>
  );
}

function ForDestination({ source }: { source: Source }): JSX.Element | null {
  return (
    destination.value && (
      <KeyPreview key={destination.value.key} source={source} campaign={destination.value.campaign} />
    )
  );
}

export function previewKey(source: Source): JSX.Element {
  return <ForDestination source={source} />;
}
