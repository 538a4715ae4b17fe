import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { type Creature, isAnimal, NEEDS, type Need, SUPPLIES } from '../../model/party/creature';
import { sum, whole } from '../../model/values';
import { amount, capital, count, names } from '../../model/words';
import type { Command } from '../../rules/engine/commands';
import { Draft } from '../../rules/engine/draft';
import { preview } from '../../rules/play/decide';
import { characters, present } from '../../rules/sheets/members';
import { hasPrices, priceOfSupplies } from '../../rules/sheets/purse';
import { measures, restockAll } from '../../rules/sheets/restock';
import { carried, daysLeft, mildDays, shortOf, total, unitOf } from '../../rules/sheets/stock';
import { partyLoad, poundsOf, wholePounds } from '../../rules/travel/load';
import { Choice, Opener } from '../day/Step';
import { play } from '../kit/act';
import { Toggle } from '../kit/choices';
import { Form, NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { fieldSetter } from '../kit/setter';
import { openMoney } from '../money/sheets';
import { LoadBar, Pay } from './Burden';

function Restock({ withWater }: { withWater: boolean }): JSX.Element {
  const order = useSignal({ days: 7, water: true, pay: true });
  const now = campaign.value;
  const pays = hasPrices(now);
  const command = (): Command => ({ type: 'restock', ...order.value, pay: pays && order.value.pay });
  const { after } = preview(now, command());
  const { days, water } = order.value;
  const bought = restockAll(new Draft(now, null), {
    food: days,
    feed: days,
    ...(water && { water: days }),
  });
  const pounds = wholePounds(sum(bought.map(([supply, some]) => poundsOf(rules.value, supply, some))));
  return (
    <Form onSubmit={() => play(command())}>
      <div class="pair">
        <NumberField
          bare
          label="Days to restock to"
          value={order.value.days}
          schema={whole('The days', 1, 365)}
          onCommit={fieldSetter(order, 'days')}
        />
        {withWater && <Toggle label="Water too" value={order.value.water} onChange={fieldSetter(order, 'water')} />}
      </div>
      <small>
        {bought.length > 0
          ? `Adds ${measures(rules.value, bought)}${now.settings.load ? `, weighing ${pounds} lb` : ''}.`
          : 'The party has that much already.'}
      </small>
      {now.settings.load && <LoadBar name="Then carrying" {...partyLoad(after)} />}
      {pays && bought.length > 0 && (
        <Pay price={priceOfSupplies(now, bought)} value={order.value.pay} onChange={fieldSetter(order, 'pay')} />
      )}
      <Primary inSheet>Restock to {count(order.value.days, 'day')}</Primary>
    </Form>
  );
}

export function Supplies(): JSX.Element {
  const now = campaign.value;
  const everyone = present(now);
  const needed = SUPPLIES.filter((supply) => daysLeft(now, supply) !== null);
  const short = everyone.filter((creature) => NEEDS.some((need) => shortOf(now, creature, need) > 0));
  const share: Command = { type: 'share', who: short.map(({ id }) => id) };
  const found = (need: Need, who: readonly Creature[]): Command => ({
    type: 'provide',
    needs: [need],
    who: who.map(({ id }) => id),
  });
  return (
    <>
      <dl class="figures">
        {needed.map((supply) => (
          <div key={supply}>
            <dt>
              {capital(supply)} · {amount(total(carried(now, supply)))} {unitOf(rules.value, supply)}
            </dt>
            <dd>{mildDays(now, daysLeft(now, supply) ?? 0)}</dd>
          </div>
        ))}
      </dl>
      {short.length > 0 && (
        <div class="notice with-button">
          <span>Short today: {names(short)}.</span>
          {preview(now, share).objections.length === 0 && <Choice command={share}>Share what the others carry</Choice>}
        </div>
      )}
      <div class="list">
        {needed.includes('water') && (
          <Row title="Fill water" hint="Every skin and cask, to the brim" onClick={() => play({ type: 'fillWater' })} />
        )}
        {needed.includes('water') && (
          <Row
            title="Found water"
            hint="Today's drinking takes nothing from the skins"
            onClick={() => play(found('water', everyone))}
          />
        )}
        {needed.includes('feed') && (
          <Row
            title="Found grazing"
            hint="Covers the animals' feed today"
            onClick={() => play(found('food', everyone.filter(isAnimal)))}
          />
        )}
        <Row
          title="Fed by others"
          hint="Covers the characters' food today"
          onClick={() => play(found('food', characters(now)))}
        />
      </div>
      <div class="pair">
        <Opener open={() => openMoney('pay')}>Pay…</Opener>
        <Opener open={() => openMoney('get')}>Be paid…</Opener>
      </div>
      <Restock withWater={needed.includes('water')} />
    </>
  );
}
