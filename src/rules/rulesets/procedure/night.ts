import { type Creature, isCharacter } from '../../../model/party/creature';
import { type Group, tallyOf } from '../../../model/party/party';
import type { Named } from '../../../model/procedure/procedure';
import { mapValues } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import { isDuring, phasesIn } from '../../engine/phases';
import { characters } from '../../sheets/members';
import { oweAgenda, run } from './agenda';
import { activityCost, budgetOf, dailiesLeft } from './prices';
import { castOf } from './reckoner';
import { finishActivity, firingOnce } from './spending';
import { procedureOf, setTally, sharedDailies } from './state';
import { activityTask, firing, type Moment, type Task } from './tasks';

// Every character has one dawn, one camp and one night in a day, whichever group they are with.

type Night = Omit<Moment, 'event'>;

function dusk({ scene, group }: Draft, night: Night): Task[] {
  const { ended = [] } = tallyOf(group);
  const only = castOf(scene, night).flatMap(({ id }) => (ended.includes(id) ? [] : id));
  if (ended.length > 0 && only.length === 0) return [];
  const moment = ended.length > 0 ? { ...night, only, late: true } : night;
  return [...firing(procedureOf(scene), 'dusk', moment), { do: 'closeMeals', moment: { ...moment, event: 'dusk' } }];
}

/** Whoever has come since a daily activity was done, and did not miss it elsewhere, has their part in it now. */
function latecomers({ scene, group }: Draft, night: Night): Task[] {
  return Object.entries(tallyOf(group).had ?? {}).flatMap(([activity, had]) => {
    const only = characters(scene).flatMap(({ id }) => (id in had ? [] : id));
    return only.length > 0 && Object.values(had).includes(true) ? activityTask(activity, { ...night, only }) : [];
  });
}

function restOfDay(draft: Draft, night: Night, dailies: readonly Named[], hadDawn?: boolean): Task[] {
  return [
    ...firingOnce(draft, 'dawn', night, hadDawn),
    ...dailies.flatMap(({ id }) => finishActivity(draft, id, night)),
    ...latecomers(draft, night),
    ...dusk(draft, night),
  ];
}

/** A night in lodgings does for the daily activities, and nothing is met in it. */
export function nightFalls(draft: Draft, at: number, indoors: boolean): void {
  const night = { night: indoors ? 'indoors' : 'out' } as const;
  oweAgenda(draft, restOfDay(draft, night, indoors ? dailiesLeft(draft.scene) : [], true), at);
}

/** They do the daily activities that they have time for. */
export function unplayedNight(draft: Draft, who: readonly Creature[], areTheGroup: boolean): void {
  const { scene } = draft;
  if (scene.about.role !== 'gm') return;
  if (areTheGroup) {
    const room = budgetOf(scene) - tallyOf(draft.group).spent;
    const dailies = dailiesLeft(scene).filter((one) => activityCost(scene, one) <= room);
    run(draft, () => restOfDay(draft, { night: 'unplayed' }, dailies));
    return;
  }
  for (const { id } of who.filter(isCharacter)) {
    const night: Night = { night: 'left', only: [id] };
    const dailies = sharedDailies(scene).filter((activity) => !tallyOf(draft.group).had?.[activity]?.[id]);
    run(draft, () => [
      ...firingOnce(draft, 'dawn', night),
      ...dailies.map((activity) => activityTask(activity, night)),
      ...dusk(draft, night),
    ]);
  }
}

/** A group that waits for the other shares its camp. One that had no time to has still to make it. */
export function catchUp(draft: Draft, other: Group): void {
  const { scene, group } = draft;
  const [ours, theirs] = [tallyOf(group), tallyOf(other)];
  const isUp = !phasesIn(scene, 'morning').some(({ id }) => id === other.phase);
  if (isUp && isDuring(scene, 'morning')) run(draft, () => firingOnce(draft, 'dawn', {}, false));
  const missed = dailiesLeft(scene).filter(
    (one) => !ours.did.includes(one.id) && activityCost(scene, one) > theirs.spent - ours.spent,
  );
  const without = Object.fromEntries(characters(scene).map(({ id }) => [id, false]));
  if (theirs.had)
    setTally(draft, {
      had: {
        ...mapValues(theirs.had, (had, id) => (missed.some((one) => one.id === id) ? { ...without, ...had } : had)),
        ...ours.had,
      },
    });
}
