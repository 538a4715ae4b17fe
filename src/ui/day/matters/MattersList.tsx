import type { JSX } from 'preact';
import { link } from '../../../app/route';
import { campaign, group, isPlayer } from '../../../app/session';
import type { Scene } from '../../../model/campaign';
import { isAnimal, NEEDS } from '../../../model/party/creature';
import { names } from '../../../model/words';
import type { Command } from '../../../rules/engine/commands';
import { waiting } from '../../../rules/engine/dues';
import { isDuring } from '../../../rules/engine/phases';
import { preview } from '../../../rules/play/decide';
import { present } from '../../../rules/sheets/members';
import { shortOf } from '../../../rules/sheets/stock';
import { setRoute } from '../../../rules/travel/route';
import { actBy } from '../../kit/act';
import { closeSheet, visit } from '../../kit/sheets';
import { openMoney } from '../../money/sheets';
import { openLeave, openTakeUp } from '../../party/Leave';
import { openTimers } from '../../site/sheets';
import { openThread } from '../../threads/openThread';
import { openAlmanac } from '../../time/TimePills';
import { Choice, Opener } from '../Step';
import { openSeats, openSupplies } from '../sheets';
import { type Matter, matters } from './matters';
import { wordsOf } from './wordsOf';

function giveUpRoute(): void {
  closeSheet();
  void actBy((draft) => setRoute(draft, null));
}

/** Where a tap on the matter leads, or else the buttons that settle it. */
function answerTo({ kind, ids = [] }: Matter): (() => void) | JSX.Element {
  const [id = ''] = ids;
  const sheets = isPlayer.value ? 'sheet' : 'party';
  const leave = <Opener open={() => openLeave(ids)}>Leave behind…</Opener>;
  switch (kind) {
    case 'dead':
      return <Choice command={{ type: 'takeOut', id }}>Take out of the party</Choice>;
    case 'spent':
      return leave;
    case 'unpulled':
      return (
        <>
          {present(campaign.value).some(isAnimal) && <Opener open={openSeats}>Hitch one…</Opener>}
          {leave}
        </>
      );
    case 'lost':
      return <Choice command={{ type: 'ownUp' }}>Tell them</Choice>;
    case 'met':
      return <Choice command={{ type: 'joinUp', id }}>Join up</Choice>;
    case 'left':
      return <Opener open={() => openTakeUp(id)}>Pick up…</Opener>;
    case 'route':
      return <Opener open={giveUpRoute}>Give up the route</Opener>;
    case 'supplies':
      return openSupplies;
    case 'creature':
    case 'load':
      return () => visit(link(sheets, ...ids));
    case 'debt':
      return () => openMoney('pay', id);
    case 'thread':
      return () => openThread(id);
    case 'threads':
      return () => visit(link('threads'));
    case 'calendar':
      return openAlmanac;
    case 'timer':
      return openTimers;
  }
}

function MatterRow({ matter }: { matter: Matter }): JSX.Element {
  const answer = answerTo(matter);
  const words = (
    <span class="row-text">
      <span class={matter.harm ? 'risk' : undefined}>{wordsOf(matter)}</span>
      {matter.kind === 'lost' && <small>{group.value.adrift?.doubt ?? 'The players do not know.'}</small>}
    </span>
  );
  return typeof answer === 'function' ? (
    <button type="button" class="row leads" onClick={() => answer()}>
      {words}
    </button>
  ) : (
    <div class="row with-button">
      {words}
      {answer}
    </div>
  );
}

function sharing(now: Scene): { command: Command; short: string } | null {
  const short = present(now).filter((creature) => NEEDS.some((need) => shortOf(now, creature, need) > 0));
  if (short.length === 0 || waiting(now) || isDuring(now, 'account')) return null;
  const command: Command = { type: 'share', who: short.map(({ id }) => id) };
  return preview(now, command).objections.length === 0 ? { command, short: names(short) } : null;
}

/** Everything that there is to keep in mind, each with what can be done about it. */
export function MattersList(): JSX.Element {
  const share = sharing(campaign.value);
  if (matters.value.length === 0) return <p class="empty">There is nothing to keep in mind.</p>;
  return (
    <div class="list matters-list">
      {share && (
        <div class="row with-button">
          <span class="row-text risk">Short today: {share.short}</span>
          <Choice command={share.command}>Share what others carry</Choice>
        </div>
      )}
      {matters.value.map((matter, index) => (
        <MatterRow key={index} matter={matter} />
      ))}
    </div>
  );
}
