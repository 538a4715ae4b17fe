import { Compass, FileText, Image, Info, MapPinOff, Plus, Settings2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, group } from '../../app/session';
import { inOrder } from '../../model/campaign';
import type { Id } from '../../model/values';
import { placeParty } from '../../rules/travel/map/maps';
import { actBy } from '../kit/act';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { sendFile } from '../kit/sendFile';
import { closeSheet, openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { shownMap } from './changing';
import { mapAsPicture, mapAsText } from './exporting';
import { Legend } from './Legend';
import { MapSettings } from './MapSettings';
import { MarkerRows } from './markers/MarkerRows';
import { WaysToAMap } from './NewMap';

function save(file: Promise<File>): void {
  file.then(sendFile, (error: Error) => toast(error.message));
}

export function MapsSheet({ id }: { id: Id }): JSX.Element | null {
  const now = campaign.value;
  const map = now.maps[id];
  const { at } = group.value;
  if (!map) return null;
  const show = (other: Id): void => {
    shownMap.value = other;
    closeSheet();
  };
  const leave = async (): Promise<void> => {
    if (await actBy((draft) => placeParty(draft, null))) closeSheet();
  };
  return (
    <>
      <div class="list">
        {inOrder(now.maps).map(({ id: other, name, grid, scale }) => (
          <Row
            key={other}
            title={name}
            hint={`${scale === 'world' ? 'World' : 'Regional'} · ${grid.cols} by ${grid.rows}${at?.map === other ? ' · the party is here' : ''}`}
            value={other === id ? 'Shown' : undefined}
            onClick={() => show(other)}
          />
        ))}
        <Row icon={<Plus />} title="New map" onClick={() => openSheet('New map', <WaysToAMap />)} />
        {at ? (
          <Row icon={<MapPinOff />} title="Travel without a map" hint="Tap the kind of hex instead" onClick={leave} />
        ) : (
          <Row icon={<Compass />} title="Can we make it?" hint="For a journey off the map" to={link('journey')} />
        )}
      </div>
      {map.markers && (
        <Section title="Markers">
          <MarkerRows map={map} markers={map.markers} />
        </Section>
      )}
      <Section title={map.name}>
        <div class="list">
          <Row icon={<Info />} title="Legend" onClick={() => openSheet('Legend', <Legend />)} />
          <Row
            icon={<Settings2 />}
            title="Map settings"
            hint="Name, size, numbers and picture"
            onClick={() => openSheet('Map settings', <MapSettings id={id} />)}
          />
          <Row
            icon={<Image />}
            title="Save the GM's map"
            hint="PNG"
            onClick={() => save(mapAsPicture(now, map, 'gm'))}
          />
          <Row
            icon={<Image />}
            title="Save the players' map"
            hint="PNG, only what they have seen"
            onClick={() => save(mapAsPicture(now, map, 'players'))}
          />
          <Row
            icon={<FileText />}
            title="Save as Text Mapper"
            hint="Terrain, roads, rivers and names"
            onClick={() => save(mapAsText(now, map))}
          />
        </div>
      </Section>
    </>
  );
}
