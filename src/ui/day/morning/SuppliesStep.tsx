import type { JSX } from 'preact';
import { campaign, group, isPlayer, rules } from '../../../app/session';
import { NEEDS, SUPPLIES } from '../../../model/party/creature';
import { listed, names } from '../../../model/words';
import { afterMeal, sharingHelps } from '../../../rules/day/steps';
import { present } from '../../../rules/sheets/members';
import { carried, measure, shortOf, supplyFor, total } from '../../../rules/sheets/stock';
import { Choice, Opener, Step } from '../Step';
import { openSupplies, openWeather } from '../sheets';
import { AnimalNeeds, Doubled } from './AnimalNeeds';
import { Wind } from './Wind';

export function SuppliesStep(): JSX.Element {
  const now = campaign.value;
  const { weather, phase } = group.value;
  const share = sharingHelps(now);
  const after = afterMeal(now, share).scene;
  const alone = share ? afterMeal(now, false).scene : after;
  const needy = present(alone).filter((creature) =>
    NEEDS.some(
      (need) => shortOf(alone, creature, need) > shortOf(after, after.creatures[creature.id] ?? creature, need),
    ),
  );
  const charged = SUPPLIES.map((supply) => ({
    supply,
    used: total(carried(now, supply)) - total(carried(after, supply)),
    short: present(after).filter((creature) => {
      const need = supply === 'water' ? 'water' : 'food';
      return (
        supplyFor(creature, need) === supply &&
        shortOf(after, creature, need) > shortOf(now, now.creatures[creature.id] ?? creature, need)
      );
    }),
  })).filter(({ used, short }) => used > 0 || short.length > 0);
  const taken = charged.flatMap(({ supply, used }) => (used > 0 ? measure(rules.value, supply, used) : []));
  return (
    <Step
      title={phase === 'rations' ? 'Rations' : 'Morning'}
      rules={rules.value.cites.supplies}
      aside={
        weather &&
        !isPlayer.value && (
          <Opener picks open={openWeather}>
            {weather.name}
          </Opener>
        )
      }
    >
      <p>{taken.length > 0 ? `Today takes ${listed(taken)}.` : 'Nothing more comes out of the packs today.'}</p>
      <Doubled />
      {charged.map(
        ({ supply, short }) =>
          short.length > 0 && (
            <p key={supply} class="notice harm">
              Not enough {supply} for {names(short)}.
            </p>
          ),
      )}
      {share && (
        <small>
          {names(needy)} will draw on what the others carry.
          {rules.value.supplies.allowsCheck && ' Without sharing, an emptied Consumable item gets a Supply Check.'}
        </small>
      )}
      <AnimalNeeds />
      <Wind />
      <div class="buttons">
        <Opener open={openSupplies}>Refill or restock…</Opener>
        {isPlayer.value && <Choice command={{ type: 'fedByParty' }}>Fed by the party</Choice>}
        {phase === 'rations' && !weather && !isPlayer.value && (
          <Choice command={{ type: 'eat', share }}>Eat, then pick the weather</Choice>
        )}
        {share && <Choice command={{ type: 'eat', share: false }}>Do not share</Choice>}
      </div>
    </Step>
  );
}
