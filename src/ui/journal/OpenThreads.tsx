import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, group } from '../../app/session';
import { isOpen } from '../../model/world/thread';
import { allThreads } from '../../model/world/threads';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';

const MOST_SHOWN = 8;

/** The latest of them, beside the journal on a wide screen. */
export function OpenThreads(): JSX.Element | null {
  const open = allThreads(campaign.value).filter((thread) => thread.kind && isOpen(thread, group.value.day));
  return open.length === 0 ? null : (
    <Section title="Open threads">
      <div class="list">
        {open.slice(-MOST_SHOWN).map(({ id, name }) => (
          <Row key={id} title={<bdi>{name}</bdi>} to={link('threads')} />
        ))}
      </div>
    </Section>
  );
}
