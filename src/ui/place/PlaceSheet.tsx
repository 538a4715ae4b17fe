import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { inOrder, placeTag } from '../../model/campaign';
import { isGms } from '../../model/map/hexKey';
import { whereabouts } from '../../model/map/mapLayers';
import { LIMITS, text as limited } from '../../model/values';
import type { Written } from '../../rules/travel/map/writePlace';
import { writePlace } from '../../rules/travel/map/writePlace';
import { Opener } from '../day/Step';
import { editBy } from '../kit/act';
import { Chips } from '../kit/choices';
import { TextField } from '../kit/fields';
import { GmOnly } from '../kit/GmOnly';
import { Primary } from '../kit/Primary';
import { closeSheet } from '../kit/sheets';
import { openHex } from '../map/HexSheet';
import { startThread } from '../time/sheets';
import { writtenHere } from './Place';
import { PlaceTelling } from './PlaceTelling';

function startThreadHere(): void {
  const { at } = placeTag(campaign.value);
  startThread('job', '', at ? { places: [at] } : {});
}

export function PlaceSheet(): JSX.Element {
  const { name = '', text = '', notes = '' } = writtenHere(campaign.value);
  const where = whereabouts(campaign.value);
  const write = (set: Written): Promise<string | null> => editBy((draft) => writePlace(draft, set));
  const others =
    where || name
      ? []
      : inOrder(campaign.value.spots)
          .filter((spot) => spot.name)
          .slice(-8);
  return (
    <>
      <TextField
        label="Name"
        hint={name && isGms(writtenHere(campaign.value)) ? <GmOnly /> : 'The players read it.'}
        first={!name}
        value={name}
        schema={limited(LIMITS.name)}
        onCommit={(to) => write({ name: to })}
      />
      {others.length > 0 && (
        <Chips
          label="Or is the party back at"
          options={others.map((spot) => [spot.name, spot.name] as const)}
          value=""
          onPick={(to) => write({ name: to })}
        />
      )}
      <TextField
        label="To read aloud"
        lines={3}
        value={text}
        schema={limited(LIMITS.notes)}
        onCommit={(to) => write({ text: to })}
      />
      <TextField
        label="GM's notes"
        hint={
          <>
            <GmOnly /> {where && 'A hex number becomes a link.'}
          </>
        }
        lines={3}
        value={notes}
        schema={limited(LIMITS.notes)}
        onCommit={(to) => write({ notes: to })}
      />
      <PlaceTelling place={group.value.at} />
      <div class="buttons">
        {where && <Opener open={() => openHex(where.map, where.hex)}>Features and danger…</Opener>}
        <Opener open={startThreadHere}>Thread…</Opener>
        <Primary inSheet onClick={closeSheet}>
          Done
        </Primary>
      </div>
    </>
  );
}
