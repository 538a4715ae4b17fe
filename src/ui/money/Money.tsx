import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, isPlayer } from '../../app/session';
import { newId } from '../../device/ids';
import { isStores } from '../../model/groups';
import { AmountSchema, type Id, LIMITS, text } from '../../model/values';
import { capital } from '../../model/words';
import { pay } from '../../rules/play/buying';
import { takeLoot } from '../../rules/play/loot';
import { balanceWords, inPurse, payer } from '../../rules/sheets/purse';
import { Chips, Toggle } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { fieldSetter, setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { Entries } from './Entries';
import { LootRows, ShareForm } from './Loot';
import { thenClose } from './thenClose';
import { WageRows } from './Wages';
import { Whose } from './Whose';

const WAYS = {
  buy: ['Buy', 'Pay and pack it'],
  pay: ['Pay', 'Pay it'],
  get: ['Be paid', 'Take it'],
  loot: ['Loot', 'Take it'],
  share: ['Share', ''],
} as const;
export type Way = keyof typeof WAYS;

function PayForm({
  way,
  whose,
  children,
}: {
  way: Exclude<Way, 'share'>;
  whose: Id;
  children: JSX.Element;
}): JSX.Element {
  const deal = useSignal({ owner: whose, price: null as number | null, reason: '', secret: false });
  const { owner, price, reason, secret } = deal.value;
  const now = campaign.value;
  const [isLoot, held] = [way === 'loot', inPurse(now, owner)];
  const canHide = !isPlayer.value && (way === 'pay' || way === 'get');
  const send = (): Promise<boolean> => {
    const { value } = deal;
    const [id, sum] = [newId(6), value.price ?? 0];
    if (isLoot)
      return thenClose((draft) => takeLoot(draft, { id, owner: value.owner, what: value.reason, value: sum }));
    const payment = {
      owner: value.owner,
      amount: way === 'get' ? sum : -sum,
      reason: value.reason,
      secret: canHide && value.secret,
    };
    return thenClose((draft) =>
      pay(draft, { ...payment, buys: way === 'buy' && value.reason !== '' ? id : undefined }),
    );
  };
  return (
    <Form onSubmit={send}>
      <NumberField
        first
        decimal
        label={`${isLoot ? 'Each is worth' : 'Amount'}, ${now.settings.coin}`}
        hint={!isLoot && `${capital(balanceWords(now, held))}.`}
        value={price}
        schema={AmountSchema}
        onCommit={fieldSetter(deal, 'price')}
      />
      <TextField
        label={isLoot ? 'What was found' : 'For what'}
        placeholder={isLoot ? '3 garnets' : way === 'buy' ? '5 rations, rope' : undefined}
        hint={
          way === 'buy' &&
          `It goes into ${isPlayer.value ? 'your pack' : isStores(owner) ? 'the stores' : 'their pack'}.`
        }
        value={reason}
        schema={text(LIMITS.name)}
        onCommit={fieldSetter(deal, 'reason')}
      />
      <Whose label={isLoot ? 'Carried by' : 'Purse'} value={owner} onPick={fieldSetter(deal, 'owner')} />
      {canHide && (
        <Toggle
          label="Keep it from the players"
          hint="They still see what the purse holds"
          value={secret}
          onChange={fieldSetter(deal, 'secret')}
        />
      )}
      {children}
      <Primary inSheet>{WAYS[way][1]}</Primary>
    </Form>
  );
}

export function Money({ first, whose = payer(campaign.value) }: { first: Way; whose?: Id }): JSX.Element {
  const way = useSignal(first);
  const ways: Way[] = isPlayer.value ? ['buy', 'pay', 'get'] : ['pay', 'get', 'buy', 'loot', 'share'];
  const rows = (
    <div class="list">
      <LootRows />
      <WageRows />
      <Row
        title="Where did it go?"
        hint="Every payment in and out"
        onClick={() => openSheet('Where did it go?', <Entries first={whose} />)}
      />
    </div>
  );
  return (
    <>
      <Chips
        bare
        label="Which way"
        options={ways.map((id) => [id, WAYS[id][0]] as const)}
        value={way.value}
        onPick={setter(way)}
      />
      {way.value === 'share' ? (
        <ShareForm>{rows}</ShareForm>
      ) : (
        <PayForm way={way.value} whose={whose}>
          {rows}
        </PayForm>
      )}
    </>
  );
}
