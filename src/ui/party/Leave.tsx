import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { groupOf, inOrder, itemsOf } from '../../model/campaign';
import { creaturesIn, vehicles } from '../../model/groups';
import { isAnimal } from '../../model/party/creature';
import { type Id, toggled } from '../../model/values';
import { listed, names } from '../../model/words';
import type { Command } from '../../rules/engine/commands';
import { waiting } from '../../rules/engine/dues';
import { preview } from '../../rules/play/decide';
import { canBePlayed } from '../../rules/play/joinUp';
import { characters, present } from '../../rules/sheets/members';
import { isWithParty } from '../../rules/sheets/stock';
import { memberName, membersOf } from '../../rules/travel/leftBehind';
import { isHere, whereIs } from '../../rules/travel/regroup';
import { unpulled } from '../../rules/travel/seats';
import { Keep, Parts } from '../groups/parting';
import { act, play, playToday } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter, setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';

function Leave({ chosen }: { chosen: Id[] }): JSX.Element {
  const now = campaign.value;
  const choice = useSignal({ ids: chosen, selfFed: false });
  const parts = useSignal<Record<Id, number>>({});
  const { ids, selfFed } = choice.value;
  const offered = [...vehicles(now), ...present(now).filter(isAnimal), ...characters(now)];
  const items = inOrder(now.items).filter(
    (item) => item.amount > 0 && isWithParty(now, item) && !ids.includes(item.owner),
  );
  const command = (): Command => ({ type: 'leave', ...choice.value, goods: Object.entries(parts.value) });
  const { after } = preview(now, command());
  const load = [...new Set(ids.flatMap((id) => itemsOf(now, id)).map(({ name }) => name))];
  const alone = unpulled(after).filter(({ id }) => !unpulled(now).some((wagon) => wagon.id === id));
  if (waiting(now)) return <p class="notice">Finish what is waiting on Day first.</p>;
  return (
    <Form onSubmit={() => play(command())}>
      <Chips<Id>
        label="Who and what stays"
        options={offered.map(({ id, name }) => [id, name] as const)}
        value={(id) => ids.includes(id)}
        onPick={(id) => fieldSetter(choice, 'ids')(toggled(ids, id))}
        hint={load.length > 0 && `What they carry stays too: ${listed(load)}.`}
      />
      {ids.some((id) => now.creatures[id]) && (
        <Keep label="While you are gone" value={selfFed} onPick={fieldSetter(choice, 'selfFed')} />
      )}
      <Parts
        label="Leave goods"
        parts={items.map(({ id }) => [id, parts.value[id] ?? 0])}
        onCommit={(id) => fieldSetter(parts, id)}
      />
      {alone.length > 0 && <p class="notice">No animal will be left to pull {names(alone)}.</p>}
      {groupOf(after).slowed && !group.value.slowed && (
        <p class="notice">The party goes at a walk until today's travel ends.</p>
      )}
      <Primary inSheet>Leave behind</Primary>
    </Form>
  );
}

function TakeUp({ id }: { id: Id }): JSX.Element | null {
  const now = campaign.value;
  const left = now.groups[id];
  const staying = useSignal<Id[]>([]);
  if (!left?.left) return null;
  const members = membersOf(now, left);
  const ids = members.map((member) => member.id).filter((one) => !staying.value.includes(one));
  const where = whereIs(now, left);
  return (
    <>
      <p>
        Left on day {left.day}
        {where && ` at ${where}`}.{!isHere(now, left) && ' The party is not there.'}
      </p>
      <Chips<Id>
        label="To pick up"
        options={members.map((member) => [member.id, memberName(member)] as const)}
        value={(one) => ids.includes(one)}
        onPick={(one) => setter(staying)(toggled(staying.value, one))}
      />
      {creaturesIn(now, id).length > 0 && (
        <Keep
          label="While they wait"
          value={left.selfFed === true}
          onPick={(selfFed) => act({ type: 'feedLeft', id, selfFed })}
        />
      )}
      {canBePlayed(now, left) && (
        <button type="button" class="button" onClick={() => playToday({ type: 'viewGroup', id })}>
          Play them as a group
        </button>
      )}
      {group.value.slowed && (
        <p class="notice">The pace stays a walk until today's travel ends, whatever is picked up.</p>
      )}
      <Primary inSheet onClick={() => play({ type: 'takeUp', ids })}>
        Pick up
      </Primary>
    </>
  );
}

export const openLeave = (ids: string[]): void => openSheet('Leave behind', <Leave chosen={ids} />);
export const openTakeUp = (id: string): void => openSheet('Left behind', <TakeUp id={id} />);
