import type { JSX } from 'preact';
import { inOrder, partyOf, present } from '../../model/campaign';
import { coming } from '../../model/countdown';
import { isCharacter, STORES, SUPPLIES } from '../../model/creature';
import { clock } from '../../model/party';
import type { Table } from '../../model/view';
import { capital, daysOff, timeOfDay } from '../../model/words';
import { countdownName } from '../../rules/day/countdowns';
import { rulesOf } from '../../rules/engine/rulesets';
import { hasTracks } from '../../rules/engine/tracks';
import { knownCampaign } from '../../rules/exchange/knownCampaign';
import { partyLoad } from '../../rules/supplies/load';
import { inPurse, money } from '../../rules/supplies/purse';
import { daysLeft, mildDays } from '../../rules/supplies/stock';
import { LoadBar } from '../party/Burden';
import { Condition } from '../party/Condition';

/** The party as the players know it. The table is their view, so it holds no secret to show. */
export function KnownParty({ table }: { table: Table }): JSX.Element {
  const [known, date] = [knownCampaign(table), table.dates?.[0]];
  const party = partyOf(known);
  const rules = rulesOf(known);
  const shown = present(known).filter((creature) => hasTracks(rules, creature));
  return (
    <>
      <p class="faint">
        {date && `${date} · `}
        {timeOfDay(table.now ?? clock(party))}
        {party.weather && ` · ${party.weather.name}`}
        {party.hexes > 0 && ` · ${rules.distance(known, party.hexes)} today`}
      </p>
      {coming(inOrder(known.countdowns), party.day).map(({ countdown, day }) => (
        <p key={countdown.id}>
          <b dir="auto">{countdownName(known, countdown)}</b> {daysOff(day - party.day)}
        </p>
      ))}
      {known.settings.purse && (
        <p>
          The party's purse: <b>{money(known, inPurse(known, STORES))}</b>
        </p>
      )}
      {known.settings.load && <LoadBar {...partyLoad(known, rules)} />}
      <dl class="figures">
        {SUPPLIES.map((supply) => {
          const days = daysLeft(known, rules, supply);
          return (
            days !== null && (
              <div key={supply}>
                <dt>{capital(supply)}</dt>
                <dd>{mildDays(known, days)}</dd>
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
