import type { JSX } from 'preact';
import { groupOf } from '../../model/campaign';
import type { Table } from '../../model/exchange/view';
import { groupName, isSplit, otherGroups, storesOf } from '../../model/groups';
import { isCharacter, SUPPLIES } from '../../model/party/creature';
import { clock } from '../../model/party/party';
import { capital, timeOfDay } from '../../model/words';
import { rulesOf } from '../../rules/engine/ruleset';
import { knownCampaign } from '../../rules/exchange/knownCampaign';
import { present } from '../../rules/sheets/members';
import { inPurse, money } from '../../rules/sheets/purse';
import { daysLeft, mildDays } from '../../rules/sheets/stock';
import { tracksOf } from '../../rules/sheets/tracks';
import { partyLoad } from '../../rules/travel/load';
import { placeAndHour } from '../groups/groupWords';
import { LoadBar } from '../party/Burden';
import { Condition } from '../party/Condition';
import { OurThreads } from '../threads/OurThreads';

/** The party as the players know it. The table is their view, so it holds no secret to show. */
export function KnownParty({ table, timeless }: { table: Table; timeless?: boolean }): JSX.Element {
  const [known, date] = [knownCampaign(table), table.dates?.[0]];
  const group = groupOf(known);
  const rules = rulesOf(known);
  const shown = present(known).filter((creature) => tracksOf(known, creature).length > 0);
  return (
    <>
      <p class="faint">
        {[
          date,
          isSplit(known) && groupName(known, group.id),
          !timeless && timeOfDay(table.now ?? clock(group)),
          group.weather?.name,
          group.hexes > 0 && `${rules.travel.distance(known, group.hexes)} ${timeless ? 'that day' : 'today'}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {otherGroups(known).map(({ id }) => (
        <p key={id}>
          <b>{groupName(known, id)}</b>: {placeAndHour(known, id)}
        </p>
      ))}
      <OurThreads known={known} />
      {known.settings.purse && (
        <p>
          The party's purse: <b>{money(known, inPurse(known, storesOf(known)))}</b>
        </p>
      )}
      {known.settings.load && <LoadBar {...partyLoad(known)} />}
      <dl class="figures">
        {SUPPLIES.map((supply) => {
          const days = daysLeft(known, supply);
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
