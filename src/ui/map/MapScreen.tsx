import { ChevronDown, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, group, isPlayer } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { knownCampaign } from '../../rules/exchange/knownCampaign';
import { JourneyScreen } from '../journey/JourneyScreen';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { editing, shownMap } from './changing';
import { EditBoard } from './EditBoard';
import { KnownBoard } from './KnownBoard';
import { MapsSheet } from './MapsSheet';
import { WaysToAMap } from './NewMap';
import { PlayBoard } from './PlayBoard';

function NoMap(): JSX.Element {
  return (
    <Screen title="Map">
      <p>The day plays without a map. With one, you tap hexes to travel, and it keeps the fog for you.</p>
      <WaysToAMap />
      <Section title="On paper">
        <div class="list">
          <Row to={link('journey')} title="Can we make it?" hint="List the legs, and see the days, supplies and odds" />
        </div>
      </Section>
    </Screen>
  );
}

export function MapScreen({ beside }: { beside?: boolean }): JSX.Element {
  const { maps, player } = campaign.value;
  if (isPlayer.value)
    return player.table?.maps.length ? <KnownBoard known={knownCampaign(player.table)} /> : <JourneyScreen />;
  const map = maps[shownMap.value ?? ''] ?? maps[group.value.at?.map ?? ''] ?? inOrder(maps)[0];
  if (!map) return <NoMap />;
  const corner = (
    <div class="map-top">
      <button
        type="button"
        class="button"
        aria-label={`Maps: ${map.name}`}
        onClick={() => openSheet('Maps', <MapsSheet id={map.id} />)}
      >
        <bdi>{map.name}</bdi> <ChevronDown size={16} />
      </button>
      {!editing.value && (
        <button type="button" class="button" onClick={() => setter(editing)(true)}>
          <Pencil size={16} /> Edit
        </button>
      )}
    </div>
  );
  return editing.value ? (
    <EditBoard key={map.id} map={map} beside={beside} onDone={() => setter(editing)(false)}>
      {corner}
    </EditBoard>
  ) : (
    <PlayBoard key={map.id} map={map} beside={beside}>
      {corner}
    </PlayBoard>
  );
}
