import type { JSX } from 'preact';
import { campaign, group, isPlayer } from '../../app/session';
import { allThreads } from '../../model/world/threads';
import { countdownName } from '../../rules/day/countdowns';
import { money } from '../../rules/sheets/purse';
import { Row } from '../kit/Row';
import { openThread } from '../threads/openThread';
import { openCountdown } from '../time/sheets';

const PAYDAY = 7;

/** The wages that are owed, and the way to start one. */
export function WageRows(): JSX.Element | null {
  const now = campaign.value;
  if (isPlayer.value) return null;
  const hire = (): void =>
    openCountdown({ name: 'Wages', day: group.value.day + PAYDAY, every: PAYDAY, knownTo: 'all', wage: 0 });
  return (
    <>
      {allThreads(now)
        .filter(({ owed }) => owed)
        .map((thread) => (
          <Row
            key={thread.id}
            title={<bdi>{countdownName(now, thread)}</bdi>}
            value={`${money(now, thread.owed ?? 0)} owed`}
            onClick={() => openThread(thread.id)}
          />
        ))}
      <Row title="A new wage…" onClick={hire} />
    </>
  );
}
