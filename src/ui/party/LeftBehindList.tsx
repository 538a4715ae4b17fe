import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { leftGroups } from '../../model/groups';
import { listed } from '../../model/words';
import { memberName, membersOf } from '../../rules/travel/leftBehind';
import { isHere, whereIs } from '../../rules/travel/regroup';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { openTakeUp } from './Leave';

export function LeftBehindList(): JSX.Element | null {
  const now = campaign.value;
  const all = leftGroups(now);
  if (all.length === 0) return null;
  return (
    <Section level={2} title="Left behind">
      <div class="list">
        {all.map((left) => (
          <Row
            key={left.id}
            title={listed(membersOf(now, left).map(memberName))}
            hint={[whereIs(now, left), `day ${left.day}`].filter(Boolean).join(' · ')}
            value={isHere(now, left) ? 'Pick up…' : undefined}
            onClick={() => openTakeUp(left.id)}
          />
        ))}
      </div>
    </Section>
  );
}
