import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, group, isPlayer } from '../../app/session';
import { nextDue } from '../../model/world/countdown';
import { isOpen, type Thread } from '../../model/world/thread';
import { threadsMet } from '../../model/world/threads';
import { Primary } from '../kit/Primary';
import { Screen, Section } from '../kit/Screen';
import { knownCountdowns } from '../time/dates';
import { startThread } from '../time/sheets';
import { ThreadRows } from './ThreadRows';

const AT_A_TIME = 20;

export function ThreadsScreen(): JSX.Element {
  const now = campaign.value;
  const [{ day }, met, all] = [group.value, threadsMet(now), [...knownCountdowns()].reverse()];
  const urgency = (thread: Thread): number =>
    met.includes(thread.id) ? 0 : (nextDue(thread, day) ?? Number.MAX_VALUE);
  const open = all.filter((thread) => isOpen(thread, day)).sort((a, b) => urgency(a) - urgency(b));
  const over = all.filter((thread) => !isOpen(thread, day));
  return (
    <Screen
      title={isPlayer.value ? 'What we are doing' : 'Threads'}
      back={link('')}
      primary={!isPlayer.value && <Primary onClick={() => startThread('job')}>New thread</Primary>}
    >
      {open.length > 0 ? (
        <ThreadRows threads={open} atATime={AT_A_TIME} />
      ) : (
        <p class="empty">
          {isPlayer.value
            ? 'Nothing yet. Jobs and rumours come with the table code.'
            : 'Note a job, a person, a rumour or a faction, to be reminded of it at the right hex or day.'}
        </p>
      )}
      {over.length > 0 && (
        <Section title="Ended">
          <ThreadRows threads={over} atATime={AT_A_TIME / 4} />
        </Section>
      )}
    </Screen>
  );
}
