import type { JSX } from 'preact';
import { group, isPlayer, rules } from '../../../app/session';
import { slice } from '../../../app/slices';
import { NEEDS, SUPPLIES } from '../../../model/party/creature';
import { listed, names } from '../../../model/words';
import { afterMeal, sharingHelps } from '../../../rules/day/steps';
import { isMealtime } from '../../../rules/engine/phases';
import { rulesOf } from '../../../rules/engine/ruleset';
import { present } from '../../../rules/sheets/members';
import { carried, measure, shortOf, supplyFor, total } from '../../../rules/sheets/stock';
import { Choice, Opener, Step } from '../Step';
import { openSupplies, openWeather } from '../sheets';
import { AnimalNeeds, Doubled } from './AnimalNeeds';
import { Wind } from './Wind';

/** What eating would do. It plays the meal through the rules, so it is worked out only for the step that shows it. */
const meal = slice((now) => {
  if (!isMealtime(now)) return null;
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
  const taken = charged.flatMap(({ supply, used }) => (used > 0 ? measure(rulesOf(now), supply, used) : []));
  const lacking = charged.flatMap(({ supply, short }) => (short.length > 0 ? `${supply} for ${names(short)}` : []));
  return { share, taken, lacking, needy: names(needy) };
});

export function SuppliesStep(): JSX.Element | null {
  if (!meal.value) return null;
  const { share, taken, lacking, needy } = meal.value;
  const { weather, phase } = group.value;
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
      {lacking.map((what) => (
        <p key={what} class="notice harm">
          Not enough {what}.
        </p>
      ))}
      {share && (
        <small>
          {needy} will draw on what the others carry.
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
