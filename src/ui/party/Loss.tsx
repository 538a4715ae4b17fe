import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { groupOf, itemsOf } from '../../model/campaign';
import { storesOf, vehicles } from '../../model/groups';
import { isAnimal } from '../../model/party/creature';
import { type Id, toggled } from '../../model/values';
import { listed } from '../../model/words';
import { preview } from '../../rules/play/decide';
import { present } from '../../rules/sheets/members';
import { play } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';

export function Loss(): JSX.Element {
  const loss = useSignal({ ids: [] as Id[], cargo: true, stores: false });
  const { ids, cargo, stores } = loss.value;
  const all = [...present(campaign.value).filter(isAnimal), ...vehicles(campaign.value)];
  const load = ids.flatMap((id) => itemsOf(campaign.value, id));
  const command = { type: 'lose', ...loss.value } as const;
  const everything = ids.length === all.length;
  const pick = (id: Id | null): void =>
    fieldSetter(loss, 'ids')(id ? toggled(ids, id) : everything ? [] : all.map((one) => one.id));
  return (
    <>
      <Chips<Id | null>
        label="Gone, wrecked or abandoned"
        options={[[null, 'All'], ...all.map(({ id, name }) => [id, name] as const)]}
        value={(id) => (id ? ids.includes(id) : everything)}
        onPick={pick}
      />
      <Toggle
        label="The cargo went too"
        hint={cargo ? listed([...new Set(load.map(({ name }) => name))]) : 'It moves to the party stores'}
        value={cargo}
        onChange={fieldSetter(loss, 'cargo')}
      />
      {itemsOf(campaign.value, storesOf(campaign.value)).length > 0 && (
        <Toggle label="So did the party stores" value={stores} onChange={fieldSetter(loss, 'stores')} />
      )}
      {ids.length > 0 && groupOf(preview(campaign.value, command).after).slowed && (
        <p class="notice">The party goes at a walk until today's travel ends.</p>
      )}
      <Primary inSheet onClick={() => play(command)}>
        Lose {ids.length > 1 ? 'them' : 'it'}
      </Primary>
    </>
  );
}
