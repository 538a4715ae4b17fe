import type { JSX } from 'preact';
import { type Campaign, partyOf, present } from '../../model/campaign';
import { isCharacter, SUPPLIES } from '../../model/creature';
import { clock } from '../../model/party';
import { capital, count, timeOfDay } from '../../model/words';
import { rulesOf } from '../../rules/engine/rulesets';
import { hasTracks } from '../../rules/engine/tracks';
import { daysLeft } from '../../rules/supplies/stock';
import { Condition } from '../party/Condition';

/** The party as the players know it. `known` is made from the players' view, so it holds no secret to show. */
export function KnownParty({ known }: { known: Campaign }): JSX.Element {
  const party = partyOf(known);
  const rules = rulesOf(known);
  const shown = present(known).filter((creature) => hasTracks(rules, creature));
  return (
    <>
      <p class="faint">
        Day {party.day} · {timeOfDay(clock(party))}
        {party.weather && ` · ${party.weather.name}`}
        {party.hexes > 0 && ` · ${rules.distance(known, party.hexes)} today`}
      </p>
      <dl class="figures">
        {SUPPLIES.map((supply) => {
          const days = daysLeft(known, rules, supply);
          return (
            days !== null && (
              <div key={supply}>
                <dt>{capital(supply)}</dt>
                <dd>{count(days, 'day')}</dd>
              </div>
            )
          );
        })}
      </dl>
      <ul class="tiles">
        {[...shown.filter(isCharacter), ...shown.filter((creature) => !isCharacter(creature))].map((creature) => (
          <li key={creature.id} class="tile slim">
            <span class="row-text">
              <bdi class={isCharacter(creature) ? 'row-title' : ''}>{creature.name}</bdi>
              <Condition creature={creature} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
