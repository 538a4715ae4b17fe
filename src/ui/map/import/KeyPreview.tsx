import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { destination } from '../../../app/destination';
import { newId } from '../../../device/ids';
import { type HexKeyReading, keyColumns, readHexKey } from '../../../formats/maps/hexKey';
import type { Role } from '../../../formats/maps/keyColumns';
import type { ChosenRoles } from '../../../formats/maps/keyRows';
import { shortList } from '../../../formats/maps/mapBuilder';
import { groupOf, inOrder, type Scene } from '../../../model/campaign';
import { cornerOf, type Hex, hexNumber } from '../../../model/map/hex';
import { isWellFounded, lookalikes, withLookalikes } from '../../../model/map/hexGroups';
import { forPlayers } from '../../../model/map/hexKey';
import { blankMapData } from '../../../model/map/mapData';
import { layersOf } from '../../../model/map/mapLayers';
import { type Id, NameSchema } from '../../../model/values';
import { count } from '../../../model/words';
import { addMap, mapDataOf } from '../../../rules/travel/map/maps';
import { writeMapData } from '../../../rules/travel/map/painting';
import { keyDifferences } from '../../../rules/world/differences';
import { type KeyChoices, keyedOver } from '../../../rules/world/keyedOver';
import { ColumnRoles } from '../../import/ColumnRoles';
import { Destination } from '../../import/Destination';
import { Differences } from '../../import/Differences';
import { Fault } from '../../import/Fault';
import { keyedTogether } from '../../import/queue';
import type { Source } from '../../import/source';
import { Chips, Select, Toggle } from '../../kit/choices';
import { TextField } from '../../kit/fields';
import { setter } from '../../kit/setter';
import { showMap, shownMap } from '../changing';
import { Corrections } from './Corrections';
import { ForPlayers } from './ForPlayers';
import { grownFor, isMadeByKeys, pictureStarts } from './keyGrids';
import { LookalikeChoices } from './LookalikeChoices';
import { Doubts, MapDataPreview, type Meanings, withMeanings } from './MapDataPreview';
import { nameFrom } from './MapPreview';
import { PlayersSight } from './PlayersSight';

const ROLES = Object.entries({
  hex: 'The hex’s number',
  col: 'The hex’s column',
  row: 'The hex’s row',
  terrain: 'Terrain',
  name: 'Name',
  notes: 'GM notes',
  other: 'GM notes, labelled',
  aloud: 'Read aloud',
  landmark: 'Landmarks',
  feature: 'Features',
  hidden: 'Hidden locations',
  secret: 'Marks secret rows',
  visible: 'Marks public rows',
  skip: 'Leave out',
} satisfies Record<Role, string>) as [Role, string][];

function KeyPreview({ source, campaign }: { source: Source; campaign: Scene }): JSX.Element {
  const maps = inOrder(campaign.maps);
  const onto = useSignal<Id | null>(
    campaign.maps[shownMap.value ?? '']?.id ?? groupOf(campaign).at?.map ?? maps[0]?.id ?? null,
  );
  const meanings = useSignal<Meanings>(new Map());
  const [roles, choices] = [useSignal<ChosenRoles>({}), useSignal<KeyChoices>({})];
  const [theirs, name] = [useSignal(false), useSignal(nameFrom(source.file))];
  const fresh = useMemo(() => newId(4), []);
  const stored = campaign.maps[onto.value ?? ''];
  const [start, painting] = [useSignal(0), useSignal<Record<Hex, boolean>>({})];
  const starts = useMemo(
    () => (stored ? pictureStarts(campaign, stored, source.text ?? '', roles.value) : []),
    [stored, roles.value],
  );
  const grown = useMemo(() => stored && grownFor(stored, source.text ?? '', roles.value), [stored, roles.value]);
  const isKeysOwn = useMemo(() => Boolean(stored && grown && isMadeByKeys(mapDataOf(campaign, stored))), [grown]);
  const grow = useSignal<boolean | null>(null);
  const growing = grow.value ?? (isKeysOwn || keyedTogether.size > 0);
  const map = useMemo(
    () => stored && { ...stored, grid: (growing && grown) || (starts[start.value] ?? stored.grid) },
    [starts, start.value, growing],
  );
  const id = map?.id ?? fresh;
  const reading = useMemo((): HexKeyReading | Error => {
    try {
      return readHexKey(source.text ?? '', map?.grid ?? null, inOrder(campaign.terrains), roles.value);
    } catch (error) {
      return error as Error;
    }
  }, [map, roles.value]);
  const columns = useMemo(() => keyColumns(source.text ?? '', roles.value), [roles.value]);
  const keyed = useMemo(() => {
    if (reading instanceof Error) return null;
    const under = map ? mapDataOf(campaign, map) : blankMapData(nameFrom(source.file), reading.grid);
    const land = withMeanings(reading.land, reading.unknown, meanings.value);
    const read = new Map([...reading.hexes].map((hex) => [hex, reading.keys.get(hex) ?? {}]));
    const keys = theirs.value ? forPlayers(read) : read;
    // A file for the players may correct what they learned by sight.
    const fog = map && !theirs.value ? layersOf(campaign, map).fog : undefined;
    const keying = { land, keys, fog, open: reading.open, name: source.file.name, spared: keyedTogether };
    const result = keyedOver(under, keying, choices.value);
    const differences = under.keys.size > 0 && keyDifferences(under, result.mapData, keying, campaign.terrains);
    return { ...result, differences, alike: map ? lookalikes(map, result.mapData.land) : [] };
  }, [reading, meanings.value, choices.value, theirs.value]);
  const columnRoles = (
    <ColumnRoles
      columns={columns}
      roles={ROLES}
      open={!keyed || Object.keys(roles.value).length > 0}
      onPick={(column, role) => setter(roles)({ ...roles.value, [column]: role })}
    />
  );
  const choice = maps.length > 0 && (
    <Select
      label="Onto"
      options={[...maps.map(({ id, name }) => [id, name] as const), [null, 'A new map']]}
      value={onto.value}
      onPick={setter(onto)}
    />
  );
  const startChoice = grown ? (
    <Toggle
      label={`Grow the map to ${grown.cols} by ${grown.rows}`}
      hint="Some of the key’s hexes are off it. No hex changes its number."
      value={growing}
      onChange={setter(grow)}
    />
  ) : (
    starts.length > 0 && (
      <Chips
        label="The picture's top left hex is"
        options={starts.map((grid, at) => [at, hexNumber(grid, cornerOf(grid))] as const)}
        value={start.value}
        onPick={setter(start)}
      />
    )
  );
  if (reading instanceof Error || !keyed) {
    return (
      <>
        {choice}
        <Fault error={reading} />
        {startChoice}
        {columnRoles}
      </>
    );
  }
  const { differences, full, alike } = keyed;
  const painted = alike.filter((group) => painting.value[group.hexes[0] as Hex] ?? isWellFounded(group));
  const mapData =
    painted.length > 0 ? { ...keyed.mapData, land: withLookalikes(keyed.mapData.land, painted) } : keyed.mapData;
  const numbers = (hexes: Hex[]): string => shortList(hexes.map((hex) => hexNumber(mapData.grid, hex)));
  const overfull = `What does not fit beside all that is written in ${numbers(full)}`;
  const hidden = [...reading.hexes]
    .flatMap((hex) => mapData.keys.get(hex)?.features ?? [])
    .filter(({ sight }) => sight === 'hidden').length;
  return (
    <Destination
      label="Import the key"
      to={['map']}
      rule={(draft) =>
        map ? writeMapData(draft, map.id, mapData) : addMap(draft, fresh, { ...mapData, name: name.value })
      }
      before={() => {
        keyedTogether.add(keyed.source);
        showMap(id);
      }}
    >
      <p>
        A key to <b>{count(reading.hexes.size, 'hex', 'hexes')}</b>
        {hidden > 0 && `, with ${count(hidden, 'hidden location')}`}.
        {map &&
          (differences
            ? ' What you have changed or told since an earlier import is kept.'
            : ' Its terrain replaces the map’s.')}
      </p>
      {differences && <Differences of={differences} />}
      {startChoice}
      <Corrections keyed={keyed} choices={choices} />
      <MapDataPreview key={map?.id} campaign={campaign} mapData={mapData} />
      <LookalikeChoices
        all={alike}
        chosen={painted}
        grid={mapData.grid}
        terrains={campaign.terrains}
        onChange={({ hexes: [first = 0] }, on) => setter(painting)({ ...painting.value, [first]: on })}
      />
      {!map && (
        <TextField
          label="The map's name"
          hint="The players see it."
          value={name.value}
          schema={NameSchema}
          onCommit={setter(name)}
        />
      )}
      <ForPlayers chosen={theirs} />
      <PlayersSight mapData={mapData} hexes={[...reading.hexes]} theirs={theirs.value} />
      <Doubts
        campaign={campaign}
        {...reading}
        leftOut={[...(source.leftOut ?? []), ...reading.leftOut, ...(full.length > 0 ? [overfull] : [])]}
        land={mapData.land}
        onMeaning={(word, terrain) => setter(meanings)(new Map(meanings.value).set(word, terrain))}
      />
      {columnRoles}
      {choice}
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
