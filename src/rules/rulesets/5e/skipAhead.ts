import { type Campaign, partyOf } from '../../../model/campaign';
import { count } from '../../../model/words';
import { fallenCountdowns } from '../../day/countdowns';
import { newShortages, pausesForShortage, whatRanOut } from '../../day/runningShort';
import { beginStay } from '../../day/stay';
import { usualStep } from '../../day/steps';
import type { Draft } from '../../engine/draft';
import { isDue, openDues, waiting } from '../../engine/dues';
import { isDuring } from '../../engine/phases';
import type { Handlers } from '../../engine/ruleset';
import { perform } from '../../rolls/perform';
import { characters } from '../../sheets/members';
import { encounter } from '../../travel/encounters/encounter';
import { endStay } from '../../travel/endOfStay';
import { moor } from '../../travel/mooring';
import { unpainted } from '../../travel/moves';
import { movesAhead } from '../../travel/route';
import { isOnUnpainted } from '../../world/terrain';

function finished(campaign: Campaign): number {
  return characters(campaign).flatMap(({ projects }) => projects.filter(({ daysLeft }) => daysLeft === 0)).length;
}

/** Why the skip is over, if it is. */
function reasonToEnd({ campaign, party, before, lines }: Draft, toNextHex: boolean): string | null {
  if (toNextHex && lines.some(({ topic }) => topic === 'move') && !party.crossing && !party.turning)
    return 'the party has reached the next hex';
  if (partyOf(before).route && !party.route) return 'the route has ended';
  const setsOut = isDuring(campaign, 'travel') && party.travelled === 0 && !waiting(campaign);
  return setsOut && !['keepGoing', 'turnBack', 'nameGround'].includes(usualStep(campaign).command.type)
    ? 'the way ahead is blocked'
    : null;
}

/** What the table has to decide before the party goes on, if anything. */
function reasonToPause({ campaign, before }: Draft): string | null {
  const [due] = openDues(campaign);
  if (isDue(due, fallenCountdowns)) return 'a countdown falls due';
  const asked = isDue(due, encounter) || isDue(due, unpainted) || isDue(due, moor);
  if (asked || isOnUnpainted(campaign)) return 'something needs the GM';
  return finished(campaign) > finished(before) ? 'a project is finished' : null;
}

/** Resuming goes past whatever it paused for. */
export function marchOn(draft: Draft): void {
  while (draft.party.stay && !pausesForShortage(draft)) {
    if (perform(draft, usualStep(draft.campaign).command) === '') return;
    const { stay } = draft.party;
    const over = stay && reasonToEnd(draft, stay.toNextHex);
    if (over) endStay(draft, over);
    const pause = stay && !over && reasonToPause(draft);
    if (!pause) continue;
    draft.tell({ topic: 'harm', text: `The skip pauses: ${pause}.`, rules: ['F21'], knownTo: 'gm' });
    return;
  }
}

declare module '../../engine/commands' {
  interface Commands {
    skipAhead: { days: number; toNextHex: boolean };
  }
}

export const skipAheadHandlers: Handlers = {
  skipAhead(draft, { days, toNextHex }) {
    if (draft.campaign.settings.scale !== 'world') return draft.reject('Skipping ahead is for World maps.');
    if (!beginStay(draft, days, { kind: 'skip', board: false, toNextHex })) return '';
    const short = newShortages(draft);
    const reason =
      reasonToEnd(draft, toNextHex) ?? reasonToPause(draft) ?? (short.length > 0 && whatRanOut(draft, short));
    if (reason) return draft.reject(`The party cannot skip ahead: ${reason}.`);
    if (movesAhead(draft.campaign).next().done && !draft.party.turning)
      return draft.reject('The party has no way to follow. Enter a hex or set a route first.');
    const from = draft.party.day;
    marchOn(draft);
    return draft.party.day > from ? `skipping ahead ${count(draft.party.day - from, 'day')}` : 'skipping ahead';
  },
};
