import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { vehicles } from '../../../model/groups';
import { act } from '../../kit/act';
import { Toggle } from '../../kit/choices';

/** Only a party with a sail is asked. */
export function Wind(): JSX.Element | null {
  if (!vehicles(campaign.value).some(({ kind }) => kind === 'sailboat')) return null;
  return (
    <Toggle
      label="Favourable wind"
      hint="Sails go at ×3"
      value={group.value.wind}
      onChange={(wind) => act({ type: 'editDay', set: { wind } })}
    />
  );
}
