import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { count, daysOff } from '../../model/words';
import { coming } from '../../model/world/countdown';
import type { Thread } from '../../model/world/thread';
import { threadOf } from '../../model/world/threads';
import { type CountdownDue, countdownName } from '../../rules/day/countdowns';
import { Opener, Step } from '../day/Step';
import { GmOnly } from '../kit/GmOnly';
import { Row } from '../kit/Row';
import { toast } from '../kit/toast';
import { knownHere } from '../place/KeyText';
import { dateWords, isGmOnly } from './dates';
import { openCountdown } from './sheets';

/** Countdowns that are still to come, the soonest first. One that the GM shares cannot be changed on a player's phone. */
export function CountdownRows({ among }: { among: readonly Thread[] }): JSX.Element | null {
  const { day: today } = group.value;
  const rows = coming(among, today).map(({ countdown, day }) => {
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
        onClick={() => (own ? openCountdown(countdown) : toast('This one is the GM’s to change.'))}
      />
    );
  });
  return rows.length > 0 ? <div class="list">{rows}</div> : null;
}

/** The first thing of a morning on which something falls due. */
export function CountdownStep({ due }: { due: CountdownDue }): JSX.Element {
  const fallen = due.countdowns.flatMap((id) => threadOf(campaign.value, id) ?? []);
  return (
    <Step title="The day has come" rules={['C10']}>
      {fallen.map((countdown) => (
        <div key={countdown.id} class="card with-button">
          <span class="row-text">
            <h3 dir="auto">{countdownName(campaign.value, countdown)}</h3>
            <small>
              {isGmOnly(countdown) && <GmOnly />} {countdown.every && `Again every ${count(countdown.every, 'day')}`}
            </small>
          </span>
          <Opener open={() => openCountdown({ ...countdown, day: countdown.day ?? undefined })}>Change…</Opener>
        </div>
      ))}
    </Step>
  );
}
