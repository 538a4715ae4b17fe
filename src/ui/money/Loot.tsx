import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, isPlayer } from '../../app/session';
import { storesOf } from '../../model/groups';
import type { Item } from '../../model/party/creature';
import { AmountSchema, type Id, ONE } from '../../model/values';
import { amount } from '../../model/words';
import { lootHeld, lootName, sell, shareOf, shareOut, sharers, worthOf } from '../../rules/play/loot';
import { characters } from '../../rules/sheets/members';
import { inPurse, money } from '../../rules/sheets/purse';
import { Chips, Toggle } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { fieldSetter, setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { thenClose } from './thenClose';

function useSharers(): Signal<Id[]> {
  return useSignal(sharers(campaign.value).map(({ id }) => id));
}

function Among({ among, total }: { among: Signal<Id[]>; total: number }): JSX.Element {
  const now = campaign.value;
  const everyone = characters(now);
  const each = shareOf(total, among.value.length);
  const rest = total - each * among.value.length;
  const flip = (picked: Id): void => {
    among.value = everyone.map(({ id }) => id).filter((id) => among.value.includes(id) !== (id === picked));
  };
  return (
    <Chips<Id>
      label="Among"
      hint={`${money(now, each)} each${rest > 0 ? `, and ${money(now, rest)} stays in the party's purse` : ''}.`}
      options={everyone.map(({ id, name }) => [id, name] as const)}
      value={(id) => among.value.includes(id)}
      onPick={flip}
    />
  );
}

export function ShareForm({ children }: { children: JSX.Element }): JSX.Element {
  const now = campaign.value;
  const total = useSignal(Math.max(0, inPurse(now, storesOf(now))));
  const among = useSharers();
  return (
    <Form onSubmit={() => thenClose((draft) => shareOut(draft, total.value, among.value))}>
      <NumberField
        decimal
        label={`From the party's purse, ${now.settings.coin}`}
        value={total.value}
        schema={AmountSchema}
        onCommit={setter(total)}
      />
      <Among among={among} total={total.value} />
      {children}
      <Primary inSheet>Share it out</Primary>
    </Form>
  );
}

function SaleForm({ item }: { item: Item }): JSX.Element {
  const sale = useSignal({ many: item.amount, price: worthOf(item), shared: false });
  const among = useSharers();
  const { many, price, shared } = sale.value;
  const send = (): Promise<boolean> =>
    thenClose((draft) => sell(draft, { id: item.id, ...sale.value, ...(sale.value.shared && { among: among.value }) }));
  return (
    <Form onSubmit={send} about={item.id}>
      {item.amount > ONE && (
        <NumberField
          decimal
          label={`How many of the ${amount(item.amount)}`}
          value={many}
          schema={AmountSchema}
          onCommit={(to) => {
            if (to !== sale.value.many) sale.value = { ...sale.value, many: to, price: worthOf(item, to) };
          }}
        />
      )}
      <NumberField
        decimal
        label={`Price, ${campaign.value.settings.coin}`}
        value={price}
        schema={AmountSchema}
        onCommit={fieldSetter(sale, 'price')}
      />
      {!isPlayer.value && <Toggle label="Share it out" value={shared} onChange={fieldSetter(sale, 'shared')} />}
      {shared && <Among among={among} total={price} />}
      <Primary inSheet>{shared ? 'Sell and share' : 'Sell it'}</Primary>
    </Form>
  );
}

export function LootRows(): JSX.Element {
  const now = campaign.value;
  return (
    <>
      {lootHeld(now).map((item) => (
        <Row
          key={item.id}
          title={<bdi>{lootName(item)}</bdi>}
          hint={isPlayer.value ? 'Sell' : 'Sell or share out'}
          value={money(now, worthOf(item))}
          onClick={() => openSheet(item.name, <SaleForm item={item} />)}
        />
      ))}
    </>
  );
}
