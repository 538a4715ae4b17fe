import type { JSX } from 'preact';
import { campaign, party } from '../../app/session';
import { inOrder } from '../../model/campaign';
import type { DueOf } from '../../model/due';
import type { Move } from '../../model/party';
import { LIMITS, text } from '../../model/values';
import { moveName } from '../../rules/terrain';
import { act, edit } from '../kit/act';
import { Chips, Select } from '../kit/choices';
import { TextField } from '../kit/fields';
import { priceOf } from './price';
import { Step } from './Step';

const TELLING = [
  [false, 'Tell the players'],
  [true, 'Keep it secret'],
] as const;

export function LostStep({ due }: { due: DueOf<'lost'> }): JSX.Element {
  const { instead } = due;
  const terrains = inOrder(campaign.value.terrains).filter(({ travelsAs }) => travelsAs !== 'water');
  const { time, risks, leaves } = priceOf(campaign.value, { type: 'stray' });
  const into = (set: Partial<Move>): Promise<string | null> =>
    edit({ type: 'strayInto', move: { ...instead, ...set } });
  return (
    <Step title="Lost" note={`on the way into ${moveName(campaign.value, due.move)}`} rules={['F8', 'F9']}>
      <small>
        They end up in another hex next to the one they left: usually one on either side of where they meant to go.
      </small>
      <div class="pair">
        <Select
          label="Its terrain"
          options={terrains.map(({ id, name }) => [id, name] as const)}
          value={instead.terrain}
          onPick={(terrain) => into({ terrain })}
        />
        <TextField
          label="Its label, if any"
          value={instead.label ?? ''}
          schema={text(LIMITS.name)}
          onCommit={(label) => into({ label })}
        />
      </div>
      <Chips
        bare
        label="The players"
        options={TELLING}
        value={party.value.secretly}
        onPick={(secretly) => act({ type: 'editDay', set: { secretly } })}
        hint={[time, ...risks, leaves].filter(Boolean).join(' · ')}
      />
    </Step>
  );
}
