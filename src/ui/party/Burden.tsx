import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import type { Creature, Vehicle } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { inPurse, money, payer } from '../../rules/sheets/purse';
import { loadOf } from '../../rules/travel/load';
import { edit } from '../kit/act';
import { Toggle } from '../kit/choices';
import { NumberField } from '../kit/fields';
import './burden.css';
import { BalanceSchema } from '../../model/values';

export function LoadBar({
  name = 'Load',
  pounds,
  capacity,
}: {
  name?: string;
  pounds: number;
  capacity: number;
}): JSX.Element {
  const over = pounds > capacity;
  return (
    <p class={over ? 'load over' : 'load'}>
      <span>
        {name} <b>{pounds}</b> of {capacity} lb{over && `: ${pounds - capacity} lb over`}
      </span>
      <i>
        <b style={{ width: `${Math.min(100, (100 * pounds) / Math.max(1, capacity))}%` }} />
      </i>
    </p>
  );
}

/** A carrier's load, where load is counted. */
export function CarrierLoad({ carrier }: { carrier: Creature | Vehicle }): JSX.Element | null {
  return campaign.value.settings.load ? <LoadBar {...loadOf(campaign.value, carrier)} /> : null;
}

export function loadWords(carrier: Creature | Vehicle): string | false {
  const { pounds, capacity } = loadOf(campaign.value, carrier);
  return campaign.value.settings.load && `${pounds} of ${capacity} lb${pounds > capacity ? ', overloaded' : ''}`;
}

/** Where the party's money is not counted, a player still has a purse of their own. */
export function showsPurse(owner: Id): boolean {
  const { settings, player, creatures, items } = campaign.value;
  const isUsed = items[`${owner}.purse`]?.owner === owner && creatures[owner]?.kind === 'character';
  return settings.purse || owner === player.character || isUsed;
}

/** A creature's purse or the party's. */
export function Purse({ owner, label = 'Purse' }: { owner: Id; label?: string }): JSX.Element | null {
  const held = inPurse(campaign.value, owner);
  return showsPurse(owner) ? (
    <NumberField
      decimal
      label={`${label}, ${campaign.value.settings.coin}`}
      hint={held < 0 && `${money(campaign.value, -held)} is owed.`}
      value={held}
      schema={BalanceSchema}
      onCommit={(to) => edit({ type: 'purse', owner, amount: to })}
    />
  ) : null;
}

export function Pay({
  price,
  value,
  onChange,
}: {
  price: number;
  value: boolean;
  onChange: (on: boolean) => void;
}): JSX.Element {
  const now = campaign.value;
  return (
    <Toggle
      label={`Pay ${money(now, price)} from the purse`}
      hint={`It holds ${money(now, inPurse(now, payer(now)))}`}
      value={value}
      onChange={onChange}
    />
  );
}
