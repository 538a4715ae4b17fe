import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import type { Thread } from '../../model/world/thread';
import { countdownName } from '../../rules/day/countdowns';
import { gmOpening, threadFacts } from '../../rules/exchange/threadWords';
import { GmOnly } from '../kit/GmOnly';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { knownHere } from '../place/KeyText';
import { isGmOnly } from '../time/dates';
import { openThread } from './openThread';

/** A long list is drawn so many rows at a time. */
export function ThreadRows({ threads, atATime }: { threads: readonly Thread[]; atATime: number }): JSX.Element {
  const shown = useSignal(atATime);
  return (
    <div class="list">
      {threads.slice(0, shown.value).map((thread) => (
        <Row
          key={thread.id}
          title={
            <>
              <bdi>{countdownName(knownHere(), thread)}</bdi> {isGmOnly(thread) && <GmOnly />}
            </>
          }
          hint={threadFacts(campaign.value, thread)}
          onClick={() => openThread(thread.id)}
        />
      ))}
      {threads.length > shown.value && (
        <Row title={`${threads.length - shown.value} more`} onClick={() => setter(shown)(shown.value + 5 * atATime)} />
      )}
    </div>
  );
}

/** The opening of the GM's own recap. It is no part of what is shared. */
export function GmOpening({ from }: { from: number }): JSX.Element {
  return (
    <>
      {gmOpening(campaign.value, from).map(({ name, threads }) => (
        <Section key={name} title={name} level={2} aside={<GmOnly />}>
          <ThreadRows threads={threads} atATime={4} />
        </Section>
      ))}
    </>
  );
}
