import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { toldCountdowns } from '../../model/exchange/view';
import type { Id } from '../../model/values';
import type { Thread } from '../../model/world/thread';
import { threadOf } from '../../model/world/threads';
import { countdownName } from '../../rules/day/countdowns';
import { payReward, payWages } from '../../rules/day/reward';
import { threadFacts } from '../../rules/exchange/threadWords';
import { money } from '../../rules/sheets/purse';
import { Opener } from '../day/Step';
import { act, actBy } from '../kit/act';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { GmOnly } from '../kit/GmOnly';
import { MarkerRows } from '../map/markers/MarkerRows';
import { knownHere, mapHere, Prose } from '../place/KeyText';
import { isGmOnly } from '../time/dates';
import { openCountdown } from '../time/sheets';

/** Changes the thread as it is when the tap's turn comes. */
function change(thread: Thread, fields: (now: Thread) => Partial<Thread>): Promise<boolean> {
  return act((scene) => {
    const now = threadOf(scene, thread.id) ?? thread;
    return { type: 'thread', thread: { ...now, ...fields(now) } };
  });
}

const nextStep = ({ clock }: Thread): Partial<Thread> =>
  clock ? { clock: { ...clock, filled: Math.min(clock.steps, clock.filled + 1) } } : {};

function Buttons({ thread }: { thread: Thread }): JSX.Element {
  const { id, kind, ended, clock, reward, rewarded, owed } = thread;
  const end = (as: Thread['ended']) => () => ignoringDoubleTap(() => change(thread, () => ({ ended: as })));
  return (
    <div class="buttons">
      {ended === 'done' && Boolean(reward) && !rewarded && (
        <Opener open={() => ignoringDoubleTap(() => actBy((draft) => payReward(draft, id)))}>
          Pay {money(campaign.value, reward ?? 0)}
        </Opener>
      )}
      {Boolean(owed) && (
        <Opener open={() => ignoringDoubleTap(() => actBy((draft) => payWages(draft, id)))}>
          Pay wages of {money(campaign.value, owed ?? 0)}
        </Opener>
      )}
      {kind && !ended && (
        <>
          <Opener open={end('done')}>Done</Opener>
          <Opener open={end('failed')}>Failed</Opener>
        </>
      )}
      {!ended && clock && clock.filled < clock.steps && (
        <Opener open={() => change(thread, nextStep)}>Next step</Opener>
      )}
      {ended && <Opener open={end(undefined)}>Open again</Opener>}
      <Opener open={() => openCountdown(thread)}>Change…</Opener>
    </div>
  );
}

export function ThreadCard({ thread }: { thread: Thread }): JSX.Element {
  const now = campaign.value;
  return (
    <div class="card stack tight">
      <span class="row-text">
        <h3 dir="auto">{countdownName(knownHere(), thread)}</h3>
        <small>
          {isGmOnly(thread) && <GmOnly />} {threadFacts(now, thread)}
        </small>
      </span>
      {thread.text && (
        <p class="aloud">
          <Prose whole text={thread.text} map={mapHere()} />
        </p>
      )}
      {thread.notes && (
        <p>
          <GmOnly /> <Prose whole text={thread.notes} map={mapHere()} />
        </p>
      )}
      {inOrder(now.maps).map((map) => (
        <MarkerRows key={map.id} map={map} markers={map.markers?.filter((one) => one.thread === thread.id) ?? []} />
      ))}
      {threadOf(now, thread.id) ? <Buttons thread={thread} /> : <small>This one is the GM’s to change.</small>}
    </div>
  );
}

export function ThreadSheet({ id }: { id: Id }): JSX.Element {
  const now = campaign.value;
  const thread = threadOf(now, id) ?? toldCountdowns(now.player.table).find((one) => one.id === id);
  return thread ? <ThreadCard thread={thread} /> : <p class="empty">That thread is gone.</p>;
}
