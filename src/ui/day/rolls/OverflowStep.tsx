import type { JSX } from 'preact';
import { campaign } from '../../../app/session';
import { openDues } from '../../../rules/engine/dues';
import { Choice, Step } from '../Step';
import { rollerOf } from './owedRolls';

export function OverflowStep(): JSX.Element {
  return (
    <Step title="Past the maximum" rules={['S20']}>
      <small>
        There is no room for more Strain. Each point past the maximum becomes 1 Exhausted, unless you let it go.
      </small>
      <ul class="list">
        {openDues(campaign.value).map((due) => (
          <li key={due.id} class="row">
            <span class="row-text">
              <b>{rollerOf(due)}</b>
              <small>1 Exhausted instead</small>
            </span>
            <Choice command={{ type: 'overflow', dues: [due.id], take: false }}>Let it go</Choice>
          </li>
        ))}
      </ul>
    </Step>
  );
}
