import { type Campaign, partyOf } from '../../model/campaign';
import { NEEDS, type Supply } from '../../model/party/creature';
import type { Route } from '../../model/party/party';
import { nextStep } from '../day/steps';
import type { Command } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { isDuring, isMealtime } from '../engine/phases';
import { rulesOf } from '../engine/ruleset';
import { present } from '../sheets/members';
import { shortOf, supplyFor } from '../sheets/stock';
import { openMove } from '../travel/moves';
import { onRoute } from '../travel/route';
import { isOnUnpainted } from '../world/terrain';

/** No journey is played for longer. */
export const MOST_DAYS = 120;

/** The first day of the journey that a campaign is set on: today, unless today's travel is over. */
export function firstDay(campaign: Campaign): number {
  const { day, travelled } = partyOf(campaign);
  return day + Number(!isDuring(campaign, 'morning', 'travel') || (travelled > 0 && !openMove(campaign)));
}

/** The campaign about to follow a route, with nothing left to be asked or kept secret. */
export function settingOut(campaign: Campaign, route: Route): Campaign {
  const party = partyOf(campaign);
  return {
    ...campaign,
    countdowns: {},
    phones: {},
    settings: { ...campaign.settings, playerDice: 'app', encounterDice: 'app' },
    parties: {
      [party.id]: {
        ...party,
        ...onRoute(party, route),
        stay: null,
        secretly: false,
        astray: null,
        adrift: null,
      },
    },
  };
}

/** What the primary button would do. In Travel its label counts the hexes ahead, which a forecast has no use for. */
export function usualCommand({ campaign }: Draft): Command {
  // Sharing takes nothing when it does not help, so there is no need to try breakfast both ways first.
  if (isMealtime(campaign) && !waiting(campaign)) return { type: 'eat', share: true };
  if (!isDuring(campaign, 'travel') || waiting(campaign) || isOnUnpainted(campaign)) return nextStep(campaign).command;
  return openMove(campaign) ? { type: 'keepGoing' } : rulesOf(campaign).day.halt(campaign).command;
}

export function isOver({ party, campaign }: Draft): boolean {
  return !party.route && !waiting(campaign);
}

/** The supplies that someone has gone short of today. */
export function shortages(campaign: Campaign): Supply[] {
  const short = new Set<Supply>();
  for (const creature of present(campaign))
    for (const need of NEEDS) if (shortOf(campaign, creature, need) > 0) short.add(supplyFor(creature, need));
  return [...short];
}
