import { type Campaign, characters, partyOf } from '../../../model/campaign';
import type { Creature } from '../../../model/party/creature';
import { DAY, HOUR, type Id } from '../../../model/values';
import { duration, names, timeOfDay } from '../../../model/words';
import { WAKING_DAY } from '../../constants';
import type { Activity, Step } from '../../engine/commands';
import type { Draft } from '../../engine/draft';
import { hasResult } from '../../engine/draft';
import type { Handlers } from '../../engine/ruleset';
import { claimRoll } from '../../history/keep';
import { momentNow } from '../../history/recorder';
import { makeUp } from '../../sheets/meals';
import { isFed } from '../../sheets/stock';
import { advance, badMinutes, outOfTurn, UNDER_WAY } from '../../travel/clock';
import { oweEncounterRoll } from '../../travel/encounters/owed';
import { oweScouting, uncover } from '../../travel/map/finds';
import { terrainHere } from '../../world/terrain';
import { TAKE_A_BREAK } from './constants';
import { landMinutes } from './pace';

export const ACTIVITY_NAMES: Record<Activity, string> = {
  break: 'Take a Break',
  shortRest: 'Short Rest',
  search: 'Search',
  forage: 'Forage food',
  findWater: 'Forage water',
  scout: 'Scout',
  fortify: 'Fortify',
  open: 'Open time',
};

const GIVES: Partial<Record<Activity, string>> = {
  fortify: ' It counts as a preparation tonight.',
};

export function activityMinutes(campaign: Campaign, activity: Activity): number {
  const { takes } = campaign.settings;
  if (activity === 'break') return TAKE_A_BREAK;
  if (activity === 'open') return HOUR;
  return (
    takes[activity === 'findWater' ? 'forage' : activity] ??
    Math.min(
      10 * DAY,
      Math.max(
        1,
        Math.round(landMinutes(campaign, { ...partyOf(campaign).here, terrain: terrainHere(campaign) }, true)),
      ),
    )
  );
}

/** When these characters are all free: each has their own time within a stop (S23). */
function freeFrom(campaign: Campaign, who: readonly Id[]): number {
  const { stoppedAt, busyUntil } = partyOf(campaign);
  return Math.max(stoppedAt, ...who.map((id) => busyUntil[id] ?? 0));
}

function takeBreak(
  draft: Draft,
  { id, name }: Creature,
  source: 'break' | 'shortRest',
  start: number,
  end: number,
): void {
  const { lastBreak, dawn } = draft.party;
  const allowed = (lastBreak[id] ?? -HOUR) + HOUR;
  if (allowed > (source === 'break' ? start : Math.max(start, end - TAKE_A_BREAK))) {
    draft.object(
      'rule',
      'S17',
      `Take a Break is allowed once an hour: ${name} can take another at ${timeOfDay(dawn + allowed)}.`,
    );
  }
  draft.setParty({ lastBreak: { ...lastBreak, [id]: source === 'break' ? start : Math.max(start, allowed) } });
  if (source === 'shortRest') makeUp(draft, [draft.creature(id)]);
  const character = draft.creature(id);
  if (source === 'shortRest' && !isFed(draft.campaign, character)) {
    draft.tell({
      topic: 'harm',
      text: `${name} went short today, and recovers nothing from the rest.`,
      rules: ['S29'],
      creature: id,
    });
  } else if (character.strain > 0 || Object.values(draft.campaign.dues).some(({ kind }) => kind === 'late')) {
    // At 0 Strain the die matters only if a late hour begins first.
    draft.owe({ kind: 'recovery', id: draft.nextKey('break', id), creature: id, at: end, source });
  } else
    claimRoll(draft, id, { at: momentNow(draft.party), repeats: 'break', stopped: draft.party.phase !== 'travel' });
}

export const freeHoursHandlers: Handlers = {
  activity(draft, { activity, who, minutes: given }) {
    const minutes = given ?? activityMinutes(draft.campaign, activity);
    if (outOfTurn(draft, UNDER_WAY) || badMinutes(draft, minutes)) return '';
    const actors = characters(draft.campaign).filter(({ id }) => who.includes(id));
    if (actors.length === 0) return draft.reject('Choose who does it.');
    const name = ACTIVITY_NAMES[activity];
    const start = freeFrom(draft.campaign, who);
    const end = start + minutes;
    advance(draft, end - draft.party.awake, 'free');
    draft.setParty({
      busyUntil: { ...draft.party.busyUntil, ...Object.fromEntries(actors.map(({ id }) => [id, end])) },
    });
    draft.tell({
      topic: 'activity',
      time: draft.party.dawn + start,
      text: `${name}, ${duration(minutes)}: ${names(actors)}.${GIVES[activity] ?? ''}`,
      rules: activity === 'break' ? ['S19', 'S17'] : ['S23', 'S4'],
    });
    for (const actor of actors) {
      if (activity === 'break' || activity === 'shortRest') takeBreak(draft, actor, activity, start, end);
      if (activity === 'forage' || activity === 'findWater') {
        const need = activity === 'forage' ? 'food' : 'water';
        draft.owe({ kind: 'forage', id: draft.nextKey('forage', actor.id), creature: actor.id, at: end, need });
      }
    }
    if (activity === 'search') uncover(draft, end);
    if (activity === 'scout') oweScouting(draft, end);
    if (activity === 'forage') draft.once(draft.key('foraged', 'party'), () => {});
    if (activity === 'fortify') draft.setParty({ fortified: true });
    // People who do the same thing at the same time share one roll, even when they are entered one by one (S25).
    const cause = activity === 'findWater' ? 'forage' : activity;
    const block = `${cause} ${start} ${end}`;
    if (!draft.party.blocks.includes(block)) {
      draft.setParty({ blocks: [...draft.party.blocks, block] });
      oweEncounterRoll(draft, cause, name, minutes, start);
    }
    return name;
  },
};

/** The foraging that the party does every evening, if it has not yet and there is time. */
export function usualForaging(campaign: Campaign): Step | null {
  const { chores, day } = partyOf(campaign);
  const who = characters(campaign).filter(({ id }) => chores[id]?.some(({ kind }) => kind === 'forage'));
  const [ids, minutes] = [who.map(({ id }) => id), activityMinutes(campaign, 'forage')];
  if (
    who.length === 0 ||
    hasResult(campaign, `${day}/foraged/party/1`) ||
    freeFrom(campaign, ids) + minutes > WAKING_DAY
  )
    return null;
  return {
    label: `Forage as usual · ${duration(minutes)}`,
    command: { type: 'activity', activity: 'forage', who: ids },
  };
}
