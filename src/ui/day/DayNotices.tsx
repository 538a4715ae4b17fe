import type { JSX } from 'preact';
import { link } from '../../app/route';
import { slice } from '../../app/slices';
import { groupOf, placeTag, type Scene } from '../../model/campaign';
import { creaturesIn } from '../../model/groups';
import { NEEDS } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { count, duration, names } from '../../model/words';
import { SHOWN_ON_DAY, threadOf, threadsAt, threadsMet } from '../../model/world/threads';
import type { Command } from '../../rules/engine/commands';
import { waiting } from '../../rules/engine/dues';
import { isDuring } from '../../rules/engine/phases';
import { preview } from '../../rules/play/decide';
import { isDead, present } from '../../rules/sheets/members';
import { shortOf } from '../../rules/sheets/stock';
import { daysToGo, stayName } from '../../rules/travel/endOfStay';
import { timersOf } from '../../rules/travel/sites/timers';
import { visit } from '../kit/sheets';
import { openTimers } from '../site/sheets';
import { openThread } from '../threads/openThread';
import { Choice, Opener } from './Step';

const MOST_TIMERS = 2;

function sharing(now: Scene): { command: Command; short: string } | null {
  const short = present(now).filter((creature) => NEEDS.some((need) => shortOf(now, creature, need) > 0));
  if (short.length === 0 || waiting(now) || isDuring(now, 'account')) return null;
  const command: Command = { type: 'share', who: short.map(({ id }) => id) };
  return preview(now, command).objections.length === 0 ? { command, short: names(short) } : null;
}

function threadsBefore(now: Scene): { shown: { id: Id; name?: string; why: string }[]; more: number } {
  const [met, here] = [threadsMet(now), threadsAt(now, placeTag(now).at)];
  const shown = met
    .slice(0, SHOWN_ON_DAY)
    .map((id) => ({ id, name: threadOf(now, id)?.name, why: here.includes(id) ? 'Here' : 'At its last step' }));
  return { shown, more: met.length - shown.length };
}

const notices = slice((now) => {
  const { stay } = groupOf(now);
  const toGo = stay && !waiting(now) ? daysToGo(now, stay) : 0;
  return {
    dead:
      now.about.role === 'player'
        ? []
        : creaturesIn(now, groupOf(now).id).filter((one) => one.status === 'present' && isDead(now, one)),
    share: sharing(now),
    threads: threadsBefore(now),
    // A site shows its own.
    timers: groupOf(now).site ? [] : timersOf(groupOf(now)).filter(({ out }) => !out),
    staying: stay && toGo > 0 && `The ${stayName(stay)} has ${count(toGo, 'day')} to go.`,
  };
});

/** What waits for a decision in any step of the day. */
export function DayNotices(): JSX.Element {
  const { dead, share, staying, timers, threads } = notices.value;
  return (
    <>
      {dead.map(({ id, name }) => (
        <div key={id} class="notice with-button">
          <span>{name} has died of exhaustion.</span>
          <Choice command={{ type: 'takeOut', id }}>Take out of the party</Choice>
        </div>
      ))}
      {threads.shown.map(({ id, name, why }) => (
        <div key={id} class="notice with-button">
          <span>
            {why}: <bdi>{name}</bdi>
          </span>
          <Opener open={() => openThread(id)}>Open</Opener>
        </div>
      ))}
      {threads.more > 0 && <Opener open={() => visit(link('threads'))}>{count(threads.more, 'more thread')}…</Opener>}
      {share && (
        <div class="notice with-button">
          <span>Short today: {share.short}.</span>
          <Choice command={share.command}>Share what others carry</Choice>
        </div>
      )}
      {timers.length > 0 && (
        <button type="button" class="days-left" onClick={openTimers}>
          {[...timers]
            .sort((a, b) => a.left - b.left)
            .slice(0, MOST_TIMERS)
            .map(({ id, name, left }) => (
              <span key={id} class="pill">
                <bdi>{name}</bdi> <b>{duration(left)}</b>
              </span>
            ))}
          {timers.length > MOST_TIMERS && <span class="pill">+{timers.length - MOST_TIMERS}</span>}
        </button>
      )}
      {staying && (
        <div class="notice with-button">
          <span>{staying}</span>
          <Choice command={{ type: 'endStay' }}>End it here</Choice>
        </div>
      )}
    </>
  );
}
