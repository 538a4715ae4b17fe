import type { JSX } from 'preact';
import type { Due } from '../../../model/party/due';
import { Choice, Step } from '../Step';
import { rollerOf } from './owedRolls';

export function OverflowStep({ dues }: { dues: readonly Due[] }): JSX.Element {
  return (
    <Step title="Past the maximum" rules={['S20']}>
      <small>
        There is no room for more Strain. Each point past the maximum becomes 1 Exhausted, unless you let it go.
      </small>
      <ul class="list">
        {dues.map((due) => (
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
