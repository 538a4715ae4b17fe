import { groupOf, type Scene } from '../../../model/campaign';
import type { Creature } from '../../../model/party/creature';
import type { Settings } from '../../../model/settings';
import { DAY, HOUR, type Id } from '../../../model/values';
import { duration, names, timeOfDay } from '../../../model/words';
import { WAKING_DAY } from '../../constants';
import { forage } from '../../day/forage';
import type { Step } from '../../engine/commands';
import type { Draft } from '../../engine/draft';
import { hasResult } from '../../engine/draft';
import { dueOf } from '../../engine/dues';
import type { Activity, Handlers } from '../../engine/ruleset';
import { claimRoll, tableHasDone } from '../../sheets/deeds';
import { makeUp } from '../../sheets/meals';
import { characters } from '../../sheets/members';
import { repeating } from '../../sheets/moments';
import { isFed } from '../../sheets/stock';
import { advance, badMinutes, outOfTurn } from '../../travel/clock';
import { oweEncounterRoll } from '../../travel/encounters/encounterRoll';
import { oweScouting, uncover } from '../../travel/map/finds';
import { terrainHere } from '../../world/terrain';
import { TAKE_A_BREAK } from './constants';
import { landMinutes } from './pace';
import { recoveryDie } from './recovery';
import { lateHour, strainOf } from './track';

/** The GM's own time for it, or else as long as walking across this hex would take. */
function minutesByHex(scene: Scene, setting: keyof Settings['takes']): number {
  const walk = (): number => landMinutes(scene, { ...groupOf(scene).here, terrain: terrainHere(scene) }, true);
  return scene.settings.takes[setting] ?? Math.min(10 * DAY, Math.max(1, Math.round(walk())));
}

export const ACTIVITIES: readonly Activity[] = [
  { id: 'break', name: 'Take a Break', minutes: () => TAKE_A_BREAK },
  { id: 'shortRest', name: 'Short Rest', minutes: (scene) => minutesByHex(scene, 'shortRest') },
  { id: 'search', name: 'Search', minutes: (scene) => minutesByHex(scene, 'search') },
  { id: 'forage', name: 'Forage food', minutes: (scene) => minutesByHex(scene, 'forage') },
  { id: 'findWater', name: 'Forage water', minutes: (scene) => minutesByHex(scene, 'forage') },
  { id: 'scout', name: 'Scout', minutes: (scene) => minutesByHex(scene, 'scout') },
  { id: 'fortify', name: 'Fortify', minutes: (scene) => minutesByHex(scene, 'fortify') },
  { id: 'open', name: 'Roleplay', minutes: () => HOUR },
];

const GIVES: Record<Id, string> = {
  fortify: ' It counts as a preparation tonight.',
};

const [BREAK, FORAGE] = [
  { rule: 'break', name: 'break' },
  { rule: 'forage', name: 'foraging' },
];
const ROLLED_AS: Record<Id, typeof BREAK> = { break: BREAK, shortRest: BREAK, forage: FORAGE, findWater: FORAGE };

/** When these characters are all free: each has their own time within a stop (S23). */
function freeFrom(scene: Scene, who: readonly Id[]): number {
  const { stoppedAt, busyUntil } = groupOf(scene);
  return Math.max(stoppedAt, ...who.map((id) => busyUntil[id] ?? 0));
}

function takeBreak(
  draft: Draft,
  { id, name }: Creature,
  source: 'break' | 'shortRest',
  start: number,
  end: number,
): void {
  const { lastBreak, dawn } = draft.group;
  const allowed = (lastBreak[id] ?? -HOUR) + HOUR;
  if (allowed > (source === 'break' ? start : Math.max(start, end - TAKE_A_BREAK))) {
    draft.object(
      'rule',
      'S17',
      `Take a Break is allowed once an hour: ${name} can take another at ${timeOfDay(dawn + allowed)}.`,
    );
  }
  draft.setGroup({ lastBreak: { ...lastBreak, [id]: source === 'break' ? start : Math.max(start, allowed) } });
  if (source === 'shortRest') makeUp(draft, [draft.creature(id)]);
  const character = draft.creature(id);
  if (source === 'shortRest' && !isFed(draft.scene, character)) {
    draft.tell({
      topic: 'harm',
      text: `${name} went short today, and recovers nothing from the rest.`,
      rules: ['S29'],
      creature: id,
    });
  } else if (strainOf(character) > 0 || dueOf(draft.scene, lateHour)) {
    // At 0 Strain the die matters only if a late hour begins first.
    draft.owe(recoveryDie, { id: draft.nextKey('break', id), creature: id, at: end, source });
  } else claimRoll(draft, id, repeating(draft.scene, 'break'));
}

export const freeHoursHandlers: Handlers = {
  activity(draft, { activity, who, minutes: given }) {
    const chosen = ACTIVITIES.find(({ id }) => id === activity);
    if (!chosen) return draft.reject('There is no such activity.');
    const minutes = given ?? chosen.minutes(draft.scene);
    if (outOfTurn(draft) || badMinutes(draft, minutes)) return '';
    const actors = characters(draft.scene).filter(({ id }) => who.includes(id));
    if (actors.length === 0) return draft.reject('Choose who does it.');
    const { name } = chosen;
    const start = freeFrom(draft.scene, who);
    const end = start + minutes;
    advance(draft, end - draft.group.awake, 'free');
    draft.setGroup({
      busyUntil: { ...draft.group.busyUntil, ...Object.fromEntries(actors.map(({ id }) => [id, end])) },
    });
    draft.tell({
      topic: 'activity',
      time: draft.group.dawn + start,
      text: `${name}, ${duration(minutes)}: ${names(actors)}.${GIVES[activity] ?? ''}`,
      rules: activity === 'break' ? ['S19', 'S17'] : ['S23', 'S4'],
    });
    for (const actor of actors) {
      const roll = ROLLED_AS[activity];
      if (roll && tableHasDone(draft, roll.rule, actor.id))
        draft.object(
          'warning',
          'S23',
          `The GM has already recorded ${actor.name}'s ${roll.name}, and this sheet shows it. Go on only if this is another.`,
        );
      if (activity === 'break' || activity === 'shortRest') takeBreak(draft, actor, activity, start, end);
      if (activity === 'forage' || activity === 'findWater') {
        const need = activity === 'forage' ? 'food' : 'water';
        draft.owe(forage, { id: draft.nextKey('forage', actor.id), creature: actor.id, at: end, need });
      }
    }
    if (activity === 'search') uncover(draft, end);
    if (activity === 'scout') oweScouting(draft, end);
    if (activity === 'forage') draft.once(draft.key('foraged', 'party'), () => {});
    if (activity === 'fortify') draft.setGroup({ fortified: true });
    // People who do the same thing at the same time share one roll, even when they are entered one by one (S25).
    const cause = activity === 'findWater' ? 'forage' : activity;
    const block = `${cause} ${start} ${end}`;
    if (!draft.group.blocks.includes(block)) {
      draft.setGroup({ blocks: [...draft.group.blocks, block] });
      oweEncounterRoll(draft, cause, name, minutes, start);
    }
    return name;
  },
};

/** The foraging that the party does every evening, if it has not yet and there is time. */
export function usualForaging(scene: Scene): Step | null {
  const { chores, day } = groupOf(scene);
  const who = characters(scene).filter(({ id }) => chores[id]?.some(({ kind }) => kind === 'forage'));
  const [ids, minutes] = [who.map(({ id }) => id), minutesByHex(scene, 'forage')];
  if (who.length === 0 || hasResult(scene, `${day}/foraged/party/1`) || freeFrom(scene, ids) + minutes > WAKING_DAY)
    return null;
  return {
    label: `Forage as usual · ${duration(minutes)}`,
    command: { type: 'activity', activity: 'forage', who: ids },
  };
}
