import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { groupOf, type Scene, sceneOf } from '../../model/campaign';
import { groupName, vehicles } from '../../model/groups';
import { isAnimal, SUPPLIES } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { capital } from '../../model/words';
import type { Command } from '../../rules/engine/commands';
import { preview } from '../../rules/play/decide';
import { fairShare, faultInSplitting, withTheirOwn } from '../../rules/play/splitUp';
import { characters, present } from '../../rules/sheets/members';
import { daysLeft, mildDays } from '../../rules/sheets/stock';
import { act, playToday } from '../kit/act';
import { Chips } from '../kit/choices';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';
import { Parts } from './parting';

function Side({ side }: { side: Scene }): JSX.Element {
  const supplies = SUPPLIES.flatMap((supply) => {
    const days = daysLeft(side, supply);
    return days === null ? [] : `${capital(supply)} ${mildDays(side, days)}`;
  });
  return (
    <p class="row-text card slim">
      <b>{groupName(side, groupOf(side).id)}</b>
      {supplies.map((words) => (
        <small key={words}>{words}</small>
      ))}
    </p>
  );
}

export function SplitSheet(): JSX.Element {
  const now = campaign.value;
  const going = useSignal<Id[]>([]);
  const typed = useSignal<Record<Id, number>>({});
  const fault = faultInSplitting(now);
  if (fault) return <p class="notice">{fault}</p>;
  const ids = going.value;
  const shares = (): [Id, number][] => fairShare(now, going.value).map(([id, part]) => [id, typed.value[id] ?? part]);
  const command = (): Command => ({ type: 'splitUp', ids: going.value, shares: shares() });
  const { after, objections } = preview(now, command());
  const isPossible = groupOf(after).id !== group.value.id;
  const pick = (id: Id): void => {
    const own = withTheirOwn(now, [id]);
    going.value = ids.includes(id) ? ids.filter((one) => !own.includes(one)) : [...new Set([...ids, ...own])];
  };
  return (
    <>
      <Chips<Id>
        label="Who goes"
        options={[...characters(now), ...present(now).filter(isAnimal), ...vehicles(now)].map(
          ({ id, name }) => [id, name] as const,
        )}
        value={(id) => ids.includes(id)}
        onPick={pick}
      />
      {isPossible && (
        <div class="pair">
          <Side side={after} />
          <Side side={sceneOf(after, group.value.id)} />
        </div>
      )}
      {isPossible && (
        <Parts label="What they take of the stores" parts={shares()} onCommit={(id) => fieldSetter(typed, id)} />
      )}
      {ids.length > 0 &&
        objections.map(({ reason }) => (
          <p key={reason} class="notice">
            {reason}
          </p>
        ))}
      <Primary inSheet onClick={() => (isPossible ? playToday(command()) : act(command()))}>
        Split up
      </Primary>
    </>
  );
}
