import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { count, daysOff } from '../../model/words';
import { coming } from '../../model/world/countdown';
import type { Thread } from '../../model/world/thread';
import { threadOf } from '../../model/world/threads';
import { type CountdownDue, countdownName } from '../../rules/day/countdowns';
import { shownDay } from '../../rules/day/playerDay';
import { threadFacts } from '../../rules/exchange/threadWords';
import type { MarkerNews } from '../../rules/travel/markers/dawn';
import { Opener, Step } from '../day/Step';
import { GmOnly } from '../kit/GmOnly';
import { Row } from '../kit/Row';
import { openMarker } from '../map/markers/openMarker';
import { knownHere } from '../place/KeyText';
import { openThread } from '../threads/openThread';
import { ThreadCard } from '../threads/ThreadCard';
import { dateWords, isGmOnly } from './dates';
import { openCountdown } from './sheets';

const MOST_ROWS = 30;

/** Countdowns that are still to come, the soonest first. One that the GM shares cannot be changed on a player's phone. */
export function CountdownRows({ among }: { among: readonly Thread[] }): JSX.Element | null {
  const today = shownDay(campaign.value);
  const rows = coming(among, today)
    .slice(0, MOST_ROWS)
    .map(({ countdown, day }) => {
      const own = threadOf(campaign.value, countdown.id);
      const facts = [dateWords(day), countdown.every && `every ${count(countdown.every, 'day')}`];
      return (
        <Row
          key={countdown.id}
          title={
            <>
              <bdi>{countdownName(knownHere(), countdown)}</bdi> {isGmOnly(countdown) && <GmOnly />}
            </>
          }
          hint={facts.filter(Boolean).join(' · ')}
          value={daysOff(day - today)}
          onClick={() => (own && !countdown.kind ? openCountdown(countdown) : openThread(countdown.id))}
        />
      );
    });
  return rows.length > 0 ? <div class="list">{rows}</div> : null;
}

function NewsOfMarker({ map, id, text }: MarkerNews): JSX.Element {
  const marker = campaign.value.maps[map]?.markers?.find((one) => one.id === id);
  const thread = threadOf(campaign.value, marker?.thread ?? '');
  return (
    <div class="row with-button">
      <p class="row-text" dir="auto">
        <span>
          {text} <GmOnly brief />
        </span>
      </p>
      {marker && <Opener open={() => openMarker(map, id)}>The marker…</Opener>}
      {thread && <Opener open={() => openThread(thread.id)}>Its thread…</Opener>}
    </div>
  );
}

function Fallen({ thread }: { thread: Thread }): JSX.Element {
  return (
    <button type="button" class="row leads" onClick={() => openThread(thread.id)}>
      <span class="row-text">
        <b>
          <bdi>{countdownName(knownHere(), thread)}</bdi> {isGmOnly(thread) && <GmOnly brief />}
        </b>
        <small>{threadFacts(campaign.value, thread)}</small>
      </span>
    </button>
  );
}

/** The first thing of a morning on which something falls due. */
export function CountdownStep({ due }: { due: CountdownDue }): JSX.Element {
  const fallen = due.countdowns.flatMap((id) => threadOf(campaign.value, id) ?? []);
  const alone = fallen.length === 1 && !due.markers?.length && fallen[0];
  return (
    <Step
      title="The day has come"
      rules={[...(fallen.length > 0 ? (['C10'] as const) : []), ...(due.markers ? (['C20'] as const) : [])]}
    >
      {alone ? (
        <ThreadCard thread={alone} />
      ) : (
        <div class="list matters-list">
          {due.markers?.map((news, n) => (
            <NewsOfMarker key={n} {...news} />
          ))}
          {fallen.map((thread) => (
            <Fallen key={thread.id} thread={thread} />
          ))}
        </div>
      )}
    </Step>
  );
}
