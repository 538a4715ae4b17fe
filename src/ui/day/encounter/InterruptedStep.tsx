import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { clock } from '../../../model/party/party';
import { duration, timeOfDay } from '../../../model/words';
import { isDuring } from '../../../rules/engine/phases';
import { Choice, Step } from '../Step';

export function InterruptedStep(): JSX.Element {
  const { restLeft } = group.value;
  return (
    <Step title="Stay or go?" note={`at ${timeOfDay(clock(group.value))}`} rules={['C8']}>
      <p>
        {isDuring(campaign.value, 'rest')
          ? `The rest has ${duration(restLeft)} to go. If the party leaves now, it gives nothing.`
          : 'The encounter is over, and it is not yet bedtime.'}
      </p>
      <Choice command={{ type: 'travelOn' }}>Travel on</Choice>
    </Step>
  );
}
