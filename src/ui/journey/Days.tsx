import type { JSX } from 'preact';
import type { Scene } from '../../model/campaign';
import { whereabouts } from '../../model/map/mapLayers';
import { count, duration, listed } from '../../model/words';
import { dateOf, shortDate } from '../../model/world/calendar';
import { nextDue } from '../../model/world/countdown';
import { allThreads } from '../../model/world/threads';
import { countdownName } from '../../rules/day/countdowns';
import { rulesOf } from '../../rules/engine/ruleset';
import type { Plan } from '../../rules/forecast/plan';
import type { Outlook } from '../../rules/forecast/verdict';
import { offerWords } from '../../rules/sheets/land';
import { crossingProgress, marchTime } from '../../rules/travel/crossingWords';
import { hexName } from '../../rules/world/terrain';
import { Section } from '../kit/Screen';
import { hexTitle } from '../map/hexWords';

interface Props {
  campaign: Scene;
  plan: Plan;
  /** Shortages come from the odds, like the headline, and not from the one lucky playing that is the plan. */
  outlooks: readonly Outlook[];
}

export function Days({ campaign, plan, outlooks }: Props): JSX.Element {
  const { days, arrives } = plan;
  const where = whereabouts(campaign);
  return (
    <Section title="Day by day">
      <small>If every save and check is made.</small>
      <ol class="list planned">
        {days.map(({ day, hexes, minutes, camp, saves, checks, water, offers, crossing, retreating }, index) => {
          const short = outlooks.flatMap(({ supply, shortOn }) => (shortOn === day ? supply : []));
          const end = arrives && index === days.length - 1 ? 'Arrive' : 'Camp';
          const place =
            where && camp !== null
              ? ` in ${[hexTitle(campaign, where, camp), where.key(camp)?.name].filter(Boolean).join(', ')}`
              : '';
          const risks = [
            ...allThreads(campaign).map(
              (countdown) => nextDue(countdown, day) === day && countdownName(campaign, countdown),
            ),
            saves.length > 0 && `saves at DC ${saves.join(', ')}`,
            short.length > 0 && `out of ${listed(short)}`,
          ].filter(Boolean);
          const facts = [
            hexes > 0 && rulesOf(campaign).travel.distance(campaign, hexes),
            duration(minutes),
            checks > 0 && count(checks, 'Navigation Check'),
            offers.length > 0 ? offerWords(offers) : water && plan.supplies.includes('water') && 'passes water',
            campaign.settings.calendar && shortDate(dateOf(campaign.settings.calendar, day)),
          ];
          return (
            <li key={day} class="row">
              <b>Day {day}</b>
              <span class="row-text">
                <span>
                  {crossing && retreating
                    ? `Back out of ${hexName(campaign, crossing.move)}, ${marchTime(campaign, crossing.total - crossing.left)} to go`
                    : crossing
                      ? `Into ${hexName(campaign, crossing.move)}, ${campaign.settings.scale === 'world' ? crossingProgress(crossing) : `${duration(crossing.left)} to go`}`
                      : `${end}${place}`}
                </span>
                <small>
                  {facts.filter(Boolean).join(' · ')}
                  {risks.length > 0 && <span class="risk"> · {risks.join(' · ')}</span>}
                </small>
              </span>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
