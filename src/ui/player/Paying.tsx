import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { newId } from '../../device/ids';
import { AmountSchema, type Id, LIMITS, text } from '../../model/values';
import { nightAtInn, pay } from '../../rules/play/buying';
import type { Rule } from '../../rules/play/decide';
import { boardPrice, hasPrices, inPurse, money, payer } from '../../rules/sheets/purse';
import { actBy } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';

const WAYS = [
  ['buy', 'Buy', 'Pay and pack it'],
  ['pay', 'Pay', 'Pay it'],
  ['get', 'Be paid', 'Take it'],
] as const;

async function thenClose(rule: Rule): Promise<boolean> {
  const saved = await actBy(rule);
  if (saved) closeSheet();
  return saved;
}

export function PayForm({ owner }: { owner: Id }): JSX.Element {
  const deal = useSignal({ way: 'buy' as (typeof WAYS)[number][0], price: null as number | null, reason: '' });
  const { way, price, reason } = deal.value;
  const now = campaign.value;
  const send = (): Promise<boolean> => {
    const { value } = deal;
    const change = (value.way === 'get' ? 1 : -1) * (value.price ?? 0);
    const buys = value.way === 'buy' && value.reason !== '' ? newId(6) : undefined;
    return thenClose((draft) => pay(draft, { owner, amount: change, reason: value.reason, buys }));
  };
  return (
    <Form onSubmit={send}>
      <Chips
        bare
        label="Which way"
        options={WAYS.map(([id, name]) => [id, name] as const)}
        value={way}
        onPick={fieldSetter(deal, 'way')}
      />
      <NumberField
        first
        decimal
        label={`Amount, ${now.settings.coin}`}
        hint={`The purse holds ${money(now, inPurse(now, owner))}.`}
        value={price}
        schema={AmountSchema}
        onCommit={fieldSetter(deal, 'price')}
      />
      <TextField
        label="For what"
        placeholder={way === 'buy' ? '5 rations, rope' : undefined}
        hint={way === 'buy' && 'It goes into your pack.'}
        value={reason}
        schema={text(LIMITS.name)}
        onCommit={fieldSetter(deal, 'reason')}
      />
      <Primary inSheet>{WAYS.find(([id]) => id === way)?.[2]}</Primary>
    </Form>
  );
}

export function InnForm(): JSX.Element {
  const now = campaign.value;
  const night = useSignal({ price: hasPrices(now) ? boardPrice(now) : 0, board: true });
  return (
    <Form onSubmit={() => thenClose((draft) => nightAtInn(draft, night.value.price, night.value.board))}>
      <NumberField
        decimal
        label={`Price, ${now.settings.coin}`}
        hint={`For you and yours. The purse holds ${money(now, inPurse(now, payer(now)))}.`}
        value={night.value.price}
        schema={AmountSchema}
        onCommit={fieldSetter(night, 'price')}
      />
      <Toggle
        label="With board"
        hint="Covers tomorrow's food and water"
        value={night.value.board}
        onChange={fieldSetter(night, 'board')}
      />
      <Primary inSheet>Take the night</Primary>
    </Form>
  );
}
