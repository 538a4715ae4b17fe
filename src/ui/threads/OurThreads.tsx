import type { JSX } from 'preact';
import type { Scene } from '../../model/campaign';
import { allThreads } from '../../model/world/threads';
import { countdownName } from '../../rules/day/countdowns';
import { threadFacts } from '../../rules/exchange/threadWords';
import { Section } from '../kit/Screen';

/** The threads of a campaign that was made from the players' view. */
export function OurThreads({ known }: { known: Scene }): JSX.Element | null {
  const threads = allThreads(known);
  return threads.length === 0 ? null : (
    <Section title="What we are doing">
      {threads.map((thread) => (
        <p key={thread.id} class="row-text">
          <b dir="auto">{countdownName(known, thread)}</b>
          <small>{threadFacts(known, thread)}</small>
          {thread.text && <span dir="auto">{thread.text}</span>}
        </p>
      ))}
    </Section>
  );
}
