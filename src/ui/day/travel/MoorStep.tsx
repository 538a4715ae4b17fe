import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { isBoat } from '../../../model/party/creature';
import { names } from '../../../model/words';
import { cargoWords } from '../../../rules/travel/leftBehind';
import type { MoorDue } from '../../../rules/travel/mooring';
import { hexName } from '../../../rules/world/terrain';
import { Choice, Step } from '../Step';
import { type PriceTag, priceOf } from './price';

export function MoorStep({ due }: { due: MoorDue }): JSX.Element {
  const asked = due.vehicles.flatMap((id) => campaign.value.vehicles[id] ?? []);
  const cargo = cargoWords(campaign.value, due.vehicles);
  const boats = asked.every(isBoat);
  const [left, brought] = [true, false].map((leave) => priceOf(campaign.value, { type: 'moor', leave })) as [
    PriceTag,
    PriceTag,
  ];
  const price = ({ time, risks }: PriceTag): string => [time, ...risks].join(' · ');
  return (
    <Step
      title={`${asked.length > 1 ? 'Do' : 'Does'} ${names(asked)} stay ${boats ? 'moored' : 'here'}?`}
      rules={['C11', 'C3']}
    >
      <p>
        What stays keeps its cargo, and can be picked up again {group.value.at ? 'only in this hex' : 'later'}. The move
        to {hexName(campaign.value, due.move)} then takes {price(left)}.
      </p>
      {cargo && <p class="notice">On board: {cargo}.</p>}
      <Choice command={{ type: 'moor', leave: false }}>
        {boats ? 'Carry it along' : 'Take it aboard'} · {price(brought)}
      </Choice>
    </Step>
  );
}
