import type { JSX } from 'preact';
import { party } from '../../../app/session';
import { clock } from '../../../model/party/party';
import { duration, timeOfDay } from '../../../model/words';
import { Choice, Step } from '../Step';

export function InterruptedStep(): JSX.Element {
  const { phase, restLeft } = party.value;
  return (
    <Step title="Stay or go?" note={`at ${timeOfDay(clock(party.value))}`} rules={['C8']}>
      <p>
        {phase === 'resting'
          ? `The rest has ${duration(restLeft)} to go. If the party leaves now, it gives nothing.`
          : 'The encounter is over, and it is not yet bedtime.'}
      </p>
      <Choice command={{ type: 'travelOn' }}>Travel on</Choice>
    </Step>
  );
}
