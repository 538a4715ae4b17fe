import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { AmountSchema } from '../../model/values';
import { capital } from '../../model/words';
import { nightAtInn } from '../../rules/play/buying';
import { balanceWords, boardPrice, hasPrices, inPurse, payer } from '../../rules/sheets/purse';
import { Toggle } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';
import { thenClose } from '../money/thenClose';

export function InnForm(): JSX.Element {
  const now = campaign.value;
  const night = useSignal({ price: hasPrices(now) ? boardPrice(now) : 0, board: true });
  return (
    <Form onSubmit={() => thenClose((draft) => nightAtInn(draft, night.value.price, night.value.board))}>
      <NumberField
        decimal
        label={`Price, ${now.settings.coin}`}
        hint={`For you and yours. ${capital(balanceWords(now, inPurse(now, payer(now))))}.`}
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
      <Primary inSheet>Stay the night</Primary>
    </Form>
  );
}
