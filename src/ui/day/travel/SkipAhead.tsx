import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { whole } from '../../../model/values';
import { count } from '../../../model/words';
import { MAX_DAYS_AT_ONCE } from '../../../rules/day/stay';
import { daysLeft } from '../../../rules/sheets/stock';
import { nextMove } from '../../../rules/travel/moves';
import { moveName } from '../../../rules/world/terrain';
import { playToday } from '../../kit/act';
import { Toggle } from '../../kit/choices';
import { Form, NumberField } from '../../kit/fields';
import { Primary } from '../../kit/Primary';
import { fieldSetter } from '../../kit/setter';

export function SkipAhead(): JSX.Element {
  const skip = useSignal({ days: 10, toNextHex: false });
  const { route } = group.value;
  const food = daysLeft(campaign.value, 'food');
  return (
    <Form onSubmit={() => playToday({ type: 'skipAhead', ...skip.value })}>
      <p>
        The party marches on ({route ? 'along its route' : moveName(campaign.value, nextMove(campaign.value))}) with its
        usual downtime, and the app rolls the dice. It {route && 'ends on arriving, and '}pauses when supplies run out
        or something needs you.
      </p>
      <NumberField
        label="Days"
        hint={food !== null && `There is food for ${count(food, 'day')}.`}
        value={skip.value.days}
        schema={whole('The days', 1, MAX_DAYS_AT_ONCE)}
        onCommit={fieldSetter(skip, 'days')}
      />
      <Toggle label="Stop at the next hex" value={skip.value.toNextHex} onChange={fieldSetter(skip, 'toNextHex')} />
      <Primary inSheet>
        Skip {route && 'up to '}
        {count(skip.value.days, 'day')}
      </Primary>
    </Form>
  );
}
