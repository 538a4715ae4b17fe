import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { groupName, otherGroups } from '../../model/groups';
import type { Group } from '../../model/party/party';
import { Choice } from '../day/Step';
import { act } from '../kit/act';
import { Section } from '../kit/Screen';
import { GroupChips } from './GroupChips';
import { placeAndHour } from './groupWords';
import { Keep } from './parting';

function OtherGroup({ other }: { other: Group }): JSX.Element {
  const now = campaign.value;
  const { id, waits, selfFed = false } = other;
  return (
    <Section title={groupName(now, id)} aside={<small>{placeAndHour(now, id)}</small>}>
      <div class="pair">
        <Choice command={{ type: 'joinUp', id }}>Join up</Choice>
        {waits ? (
          <Choice command={{ type: 'viewGroup', id }}>Play them again</Choice>
        ) : (
          <Choice command={{ type: 'letWait', id }}>Let them wait</Choice>
        )}
      </div>
      <Keep
        label="On days when you do not play them"
        value={selfFed}
        onPick={(to) => act({ type: 'feedLeft', id, selfFed: to })}
      />
    </Section>
  );
}

export function GroupsSheet(): JSX.Element {
  return (
    <>
      <GroupChips />
      {otherGroups(campaign.value).map((other) => (
        <OtherGroup key={other.id} other={other} />
      ))}
    </>
  );
}
