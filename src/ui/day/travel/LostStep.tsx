import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { inOrder } from '../../../model/campaign';
import { type Hex, sideTo } from '../../../model/map/hex';
import { whereabouts } from '../../../model/map/mapLayers';
import type { Move } from '../../../model/party/party';
import { LIMITS, text } from '../../../model/values';
import { isUnpainted } from '../../../rules/travel/moves';
import type { LostDue } from '../../../rules/travel/navigation';
import { hexName } from '../../../rules/world/terrain';
import { act, edit } from '../../kit/act';
import { Chips, Select } from '../../kit/choices';
import { TextField } from '../../kit/fields';
import { Step } from '../Step';
import { neighbourMoves, shortCompass } from './neighbours';
import { priceOf } from './price';

const TELLING = [
  [false, 'Tell the players'],
  [true, 'Keep it secret'],
] as const;

export function LostStep({ due }: { due: LostDue }): JSX.Element {
  const { instead } = due;
  const terrains = inOrder(campaign.value.terrains).filter(({ travelsAs }) => travelsAs !== 'water');
  const { time, risks, leaves } = priceOf(campaign.value, { type: 'stray' });
  const where = whereabouts(campaign.value);
  const mapped = where && instead.to !== undefined;
  const steps = neighbourMoves(campaign.value).filter(({ move }) => move.to !== due.move.to);
  const into = (set: Partial<Move>): Promise<string | null> =>
    edit({ type: 'strayInto', move: { ...instead, ...set } });
  return (
    <Step title="Lost" note={`on the way into ${hexName(campaign.value, due.move)}`} rules={['F8', 'F9']}>
      {mapped && (
        <Select
          label="They end up in"
          options={steps.map(
            ({ type, move }) =>
              [
                move.to,
                `${shortCompass(where.map.grid.pointy, sideTo(where.hex, move.to as Hex))}: ${type === 'move' ? hexName(campaign.value, move) : move.label}`,
              ] as const,
          )}
          value={instead.to}
          onPick={(to) => act({ type: 'strayInto', move: steps.find(({ move }) => move.to === to)?.move ?? instead })}
        />
      )}
      {!mapped && (
        <small>
          They end up in another hex next to the one they left: usually one on either side of where they meant to go.
        </small>
      )}
      {(!mapped || isUnpainted(campaign.value, instead)) && (
        <div class="pair">
          <Select
            label="Its terrain"
            options={terrains.map(({ id, name }) => [id, name] as const)}
            value={instead.terrain}
            onPick={(terrain) => into({ terrain })}
          />
          {!mapped && (
            <TextField
              label="Its label, if any"
              value={instead.label ?? ''}
              schema={text(LIMITS.name)}
              onCommit={(label) => into({ label })}
            />
          )}
        </div>
      )}
      <Chips
        bare
        label="The players"
        options={TELLING}
        value={group.value.secretly}
        onPick={(secretly) => act({ type: 'editDay', set: { secretly } })}
        hint={
          group.value.secretly &&
          `They will still see how long it took.${mapped ? ' Their map grows around where they think they are.' : ''}`
        }
      />
      {group.value.kept?.paid === undefined && (
        <p>Straying takes {[time, ...risks, leaves].filter(Boolean).join(' · ')}.</p>
      )}
    </Step>
  );
}
