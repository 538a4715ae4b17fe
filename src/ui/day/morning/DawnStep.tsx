import type { JSX } from 'preact';
import { group, rules } from '../../../app/session';
import { groupOf } from '../../../model/campaign';
import { tallyOf } from '../../../model/party/party';
import { toggled } from '../../../model/values';
import { act } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { Opener, Step } from '../Step';
import { openSupplies } from '../sheets';

/** What the ruleset lets the party choose for the day. */
export function DayChoices(): JSX.Element | null {
  const { choices = [] } = rules.value.day;
  return choices.length === 0 ? null : (
    <Chips
      bare
      label="Today"
      options={choices.map(({ id, name }) => [id, name] as const)}
      value={(id) => tallyOf(group.value).choices.includes(id)}
      onPick={(id) =>
        act((now) => ({
          type: 'choose',
          choices: toggled(tallyOf(groupOf(now)).choices, id).filter((one) =>
            choices.some((other) => other.id === one),
          ),
        }))
      }
    />
  );
}

export function DawnStep(): JSX.Element {
  return (
    <Step title="Dawn" rules={rules.value.cites.weather}>
      <DayChoices />
      <div class="buttons">
        <Opener open={openSupplies}>Refill or restock…</Opener>
      </div>
    </Step>
  );
}
