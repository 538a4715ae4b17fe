import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { route as address, link } from '../../../app/route';
import { campaign, group } from '../../../app/session';
import { newId } from '../../../device/ids';
import { hexNumber } from '../../../model/map/hex';
import type { Place } from '../../../model/map/map';
import { hexesEntered, hexOn, MarkerPaceSchema } from '../../../model/map/marker';
import { type Id, NameSchema } from '../../../model/values';
import { isOpen } from '../../../model/world/thread';
import { allThreads, threadOf } from '../../../model/world/threads';
import type { Command } from '../../../rules/engine/commands';
import type { MarkerEdit } from '../../../rules/travel/markers/markerCommands';
import { Opener } from '../../day/Step';
import { act, actUndoably, edit } from '../../kit/act';
import { Select } from '../../kit/choices';
import { Form } from '../../kit/Form';
import { NumberField, TextField } from '../../kit/fields';
import { setter } from '../../kit/setter';
import { closeSheet, visit } from '../../kit/sheets';
import { Telling } from '../../kit/Telling';
import { routing, showMap } from '../changing';
import { markerFacts } from './markerWords';

export function NewMarker({ place: { map, hex } }: { place: Place }): JSX.Element {
  const name = useSignal('');
  const save = async (): Promise<boolean> => {
    const saved = await act({ type: 'marker', map, id: newId(), set: { name: name.value, hex } });
    if (saved) closeSheet();
    return saved;
  };
  return (
    <Form onSubmit={save}>
      <TextField
        first
        label="Name"
        placeholder="A warband, a caravan, a storm"
        value={name.value}
        schema={NameSchema}
        onCommit={setter(name)}
      />
      <button type="submit" class="button primary">
        Put it on the map
      </button>
    </Form>
  );
}

export function MarkerSheet({ map: mapId, id }: { map: Id; id: Id }): JSX.Element {
  const [now, { day }] = [campaign.value, group.value];
  const reworded = useSignal<string | null>(null);
  const map = now.maps[mapId];
  const marker = map?.markers?.find((one) => one.id === id);
  if (!map || !marker) return <p class="empty">That marker is gone.</p>;
  const { name, told, round, flies } = marker;
  const change = (set: MarkerEdit | null): Command => ({ type: 'marker', map: mapId, id, set });
  const hex = hexOn(marker, day);
  const called = reworded.value ?? told?.name ?? name;
  const isCurrent = told?.hex === hex && told.name === called;
  const threads = allThreads(now).filter((one) => one.id === marker.thread || isOpen(one, day));
  const thread = threadOf(now, marker.thread ?? '');
  const plot = (): void => {
    routing.value = { map: mapId, id, stops: [], round, flies };
    showMap(mapId);
    if (address.value.screen === 'map') closeSheet();
    else visit(link('map'));
  };
  const remove = async (): Promise<void> => {
    closeSheet();
    await actUndoably(change(null), `${name} is off the map.`);
  };
  return (
    <>
      <TextField
        label="Name"
        hint={markerFacts(map, marker, day)}
        value={name}
        schema={NameSchema}
        onCommit={(typed) => edit(change({ name: typed }))}
      />
      <div class="buttons">
        <Opener open={plot}>Route…</Opener>
        {hexesEntered(marker, day).length > 0 && <Opener open={() => act(change({ hex }))}>Stop here</Opener>}
        <Opener open={remove}>Remove</Opener>
      </div>
      <NumberField
        decimal
        label="Hexes a day"
        value={marker.pace}
        schema={MarkerPaceSchema}
        onCommit={(pace) => edit(change({ pace }))}
      />
      {threads.length > 0 && (
        <Select
          label="Thread"
          options={[[null, 'None'], ...threads.map((one) => [one.id, one.name] as const)]}
          value={thread?.id ?? null}
          onPick={(picked: Id | null) => act(change({ thread: picked }))}
        />
      )}
      <Telling
        words={`${called}, at ${hexNumber(map.grid, hex)}`}
        told={isCurrent}
        onTell={(tells) => act(change({ tell: tells ? called : null }))}
        fields={
          <TextField label="What the players call it" value={called} schema={NameSchema} onCommit={setter(reworded)} />
        }
      />
      {told && !isCurrent && (
        <div class="notice with-button">
          <span class="row-text">
            The players’ map has <bdi>{told.name}</bdi> at {hexNumber(map.grid, told.hex)}, as told on day {told.day}.
          </span>
          <Opener open={() => act(change({ tell: null }))}>Take it back</Opener>
        </div>
      )}
    </>
  );
}
