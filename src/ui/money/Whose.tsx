import type { JSX } from 'preact';
import { campaign, group, isPlayer } from '../../app/session';
import { creaturesIn, storesOf } from '../../model/groups';
import { isCharacter } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { holderName } from '../../rules/sheets/purse';
import { Select } from '../kit/choices';

/** The choice of a purse. A player has only their own. */
export function Whose({
  label = 'Purse',
  value,
  onPick,
}: {
  label?: string;
  value: Id;
  onPick: (owner: Id) => unknown;
}): JSX.Element | null {
  if (isPlayer.value) return null;
  const owners = [
    storesOf(campaign.value),
    ...creaturesIn(campaign.value, group.value.id)
      .filter(isCharacter)
      .map(({ id }) => id),
  ];
  return (
    <Select
      label={label}
      options={owners.map((id) => [id, holderName(campaign.value, id)] as const)}
      value={value}
      onPick={onPick}
    />
  );
}
