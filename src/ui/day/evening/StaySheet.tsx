import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { whole } from '../../../model/values';
import { count } from '../../../model/words';
import { MAX_DAYS_AT_ONCE } from '../../../rules/day/stay';
import { isDuring, isUnderWay } from '../../../rules/engine/phases';
import { hasEaten } from '../../../rules/sheets/dailyNeed';
import { present } from '../../../rules/sheets/members';
import { boardPrice } from '../../../rules/sheets/purse';
import { playToday } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { Form, NumberField } from '../../kit/fields';
import { Primary } from '../../kit/Primary';
import { fieldSetter, setter } from '../../kit/setter';
import { Pay } from '../../party/Burden';

const PLACES = [
  [true, 'In lodgings'],
  [false, 'In camp'],
] as const;
const KEEPS = [
  [true, 'Board provided'],
  [false, 'From our stores'],
] as const;

export function StaySheet(): JSX.Element {
  const stay = useSignal({ days: 1, lodgings: true, board: true, pay: true });
  const { days, lodgings, board } = stay.value;
  const { day } = group.value;
  const submit = (): void => {
    const { days: nights, ...how } = stay.value;
    // One night in lodgings ends, like any night, with the day's account.
    playToday(
      nights === 1 && how.lodgings && isUnderWay(campaign.value)
        ? { type: 'rest', ...how }
        : { type: 'stay', ...stay.value },
    );
  };
  return (
    <Form onSubmit={submit}>
      <Chips
        label="Where"
        options={PLACES}
        value={lodgings}
        onPick={(indoors) => setter(stay)({ ...stay.value, lodgings: indoors, board: indoors })}
        hint={
          lodgings
            ? 'No camp, no night roll, and a full rest.'
            : 'The app rolls for each day and night, and pauses at whatever needs you.'
        }
      />
      <Chips
        label="Food and water"
        options={KEEPS}
        value={board}
        onPick={fieldSetter(stay, 'board')}
        hint={
          board
            ? present(campaign.value).some((one) => hasEaten(campaign.value, one)) &&
              isUnderWay(campaign.value) &&
              'The party has eaten, so board starts tomorrow. It also feeds anyone who is short today.'
            : 'The stay pauses on the first morning that someone would go short.'
        }
      />
      <NumberField
        label="Days"
        value={days}
        schema={whole('The days', 1, MAX_DAYS_AT_ONCE)}
        onCommit={fieldSetter(stay, 'days')}
        hint={`Until the morning of day ${day + days + (isDuring(campaign.value, 'account') ? 1 : 0)}.`}
      />
      {board && campaign.value.settings.purse && (
        <Pay price={days * boardPrice(campaign.value)} value={stay.value.pay} onChange={fieldSetter(stay, 'pay')} />
      )}
      <Primary inSheet>Stay {count(days, 'day')}</Primary>
    </Form>
  );
}
