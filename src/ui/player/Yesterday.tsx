import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import type { Night } from '../../model/exchange/codes';
import { NEEDS } from '../../model/party/creature';
import type { Rule } from '../../rules/play/decide';
import { hadYesterday, restWas, wentWithout } from '../../rules/play/yesterday';
import { actBy } from '../kit/act';
import { Row } from '../kit/Row';
import { closeSheet } from '../kit/sheets';

const MISSED = { food: 'I did not eat', water: 'I did not drink' } as const;

function putRight(rule: Rule): void {
  closeSheet();
  void actBy(rule);
}

export function Yesterday({ night }: { night: Night }): JSX.Element {
  const me = campaign.value.player.character ?? '';
  return (
    <>
      <small>Your sheet is put right, and what you have done today stands.</small>
      <div class="list">
        {rules.value.rest.canBeHalved && (
          <Row
            title={`That rest was ${night.full ? 'halved' : 'full'}`}
            onClick={() => putRight((draft) => restWas(draft, !night.full))}
          />
        )}
        {NEEDS.filter((need) => hadYesterday(night, me, need)).map((need) => (
          <Row key={need} title={MISSED[need]} onClick={() => putRight((draft) => wentWithout(draft, me, need))} />
        ))}
      </div>
    </>
  );
}
