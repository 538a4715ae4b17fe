import { inOrder, sceneOf } from '../../model/campaign';
import { groupName, otherGroups } from '../../model/groups';
import { STORES } from '../../model/party/creature';
import { momentOf } from '../../model/party/deed';
import type { Group } from '../../model/party/party';
import { DaySchema, faultIn, ONE, same } from '../../model/values';
import { amount, listed, names } from '../../model/words';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { firstPhase, isDuring } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { doDeed, setCreature } from '../sheets/deeds';
import { DAYS_KEPT } from '../sheets/history';
import { livingLeft } from '../sheets/members';
import { momentNow } from '../sheets/moments';
import { MEAL } from '../sheets/stock';
import { nextDawn, outOfTurn, rollsAreDue } from '../travel/clock';
import { endStay, endStayIfOver } from '../travel/endOfStay';
import { comeOut } from '../travel/sites/site';
import { gaitOf } from '../world/ownNumbers';
import { alongShore } from '../world/terrain';
import { greetDay } from './countdowns';
import { passUnplayed, tendUnplayed } from './night';
import { groupsBehind } from './otherGroups';
import { setWeather } from './weather';

export type DayEdit = Partial<
  Pick<
    Group,
    | 'wind'
    | 'animalsSuffer'
    | 'pace'
    | 'slowed'
    | 'sheltered'
    | 'preparations'
    | 'watch'
    | 'secretly'
    | 'chores'
    | 'shore'
    | 'gait'
  >
>;

/** What a morning forgets. Seats, the wind, the camp and the choices made for it carry over. */
export const FRESH_DAY = {
  awake: 0,
  travelled: 0,
  hexes: 0,
  atGoal: false,
  spent: [],
  weather: null,
  animalsSuffer: false,
  pace: ONE,
  slowed: false,
  carried: {},
  restLeft: 0,
  stoppedAt: 0,
  busyUntil: {},
  lastBreak: {},
  blocks: [],
  grid: [],
} satisfies Partial<Group>;

function forget(draft: Draft, outdated: (day: number) => boolean): void {
  for (const [id, page] of Object.entries(draft.scene.ledger)) {
    if (!outdated(Number(id))) continue;
    draft.mark('ledger', id, Object.fromEntries(Object.keys(page).map((key) => [key, null])));
  }
}

/** Every group begins the day together, each at its own hour. */
function startDay(draft: Draft, day: number, dawnOf: (group: Group) => number): void {
  const last = draft.group.day;
  draft.asEach(() => {
    const { stay, awake } = draft.group;
    if (stay) draft.setGroup({ stay: { ...stay, passed: (stay.passed ?? 0) + awake } });
    draft.setGroup({ ...FRESH_DAY, day, dawn: dawnOf(draft.group), phase: firstPhase(draft.scene).id });
    if (draft.group.tally) draft.setGroup({ tally: undefined });
  });
  forget(draft, (past) => past < day - DAYS_KEPT);
  draft.forAll(() => greetDay(draft, last));
  for (const { id } of otherGroups(draft.scene)) draft.as(id, () => endStayIfOver(draft));
}

/** Rejects the end of the day while another group has something to settle. */
function othersOwe(draft: Draft): boolean {
  const owing = otherGroups(draft.scene).find(({ id }) => waiting(sceneOf(draft.scene, id)));
  if (owing) draft.reject(`Finish what is waiting for ${groupName(draft.scene, owing.id)} first.`);
  return owing !== undefined;
}

function endDayForOthers(draft: Draft): void {
  const { scene } = draft;
  const unrested = listed(groupsBehind(scene).map(({ id }) => groupName(scene, id)));
  if (unrested)
    draft.object(
      'warning',
      'C19',
      `The day is not over for ${unrested}. They would stay where they are, and make no rolls.`,
    );
  for (const { id } of otherGroups(scene)) draft.as(id, () => passUnplayed(draft));
  const left = livingLeft(scene);
  if (left.length > 0) draft.forAll(() => tendUnplayed(draft, left));
}

/** The overrides among a day's edits, in words. Choices such as the wind or the watch are not overrides. */
function overridesIn({ pace, slowed, animalsSuffer }: DayEdit): string[] {
  return [
    pace !== undefined && `The day's pace is ×${amount(pace)}.`,
    slowed !== undefined && (slowed ? 'The party is held to a walk.' : 'The party is no longer held to a walk.'),
    animalsSuffer !== undefined && `The weather ${animalsSuffer ? 'doubles' : 'does not double'} the animals' needs.`,
  ].filter((text) => text !== false);
}

/** Before a camp is made these are only choices. Afterwards they change what the journal has said of it. */
function changesToCamp({ scene, group }: Draft, { sheltered, preparations }: DayEdit): string[] {
  const made = names(preparations?.flatMap((id) => scene.preparations[id] ?? []) ?? []);
  return [
    sheltered === !group.sheltered && `The camp ${sheltered ? 'now has' : 'no longer has'} shelter.`,
    preparations !== undefined &&
      !same(preparations, group.preparations) &&
      `The camp's preparations are now: ${made || 'none'}.`,
  ].filter((text) => text !== false);
}

const EDIT_NAMES: Record<keyof DayEdit, string> = {
  wind: 'the wind',
  animalsSuffer: "the animals' needs",
  pace: "the day's pace",
  slowed: "the day's pace",
  sheltered: 'the shelter',
  preparations: 'the preparation',
  watch: 'the watch order',
  secretly: 'the choice to tell',
  chores: 'the downtime plan',
  shore: 'the land ashore',
  gait: 'the pace',
};

declare module '../engine/commands' {
  interface Commands {
    newDay: { roll: boolean };
    setDay: { day: number };
    editDay: { set: DayEdit };
  }
}

export const dayHandlers: Handlers = {
  newDay(draft, { roll }) {
    if (outOfTurn(draft, isDuring(draft.scene, 'account')) || othersOwe(draft)) return '';
    endDayForOthers(draft);
    startDay(draft, draft.group.day + 1, (group) => nextDawn(draft.scene, group));
    if (roll && draft.group.phase === 'weather' && !waiting(draft.scene)) setWeather(draft);
    return `starting day ${draft.group.day}`;
  },

  /** Starts that day afresh, as its morning. */
  setDay(draft, { day }) {
    if (rollsAreDue(draft)) return '';
    const fault = faultIn(DaySchema, day);
    if (fault) return draft.reject(fault);
    if (othersOwe(draft)) return '';
    draft.asEach(() => {
      endStay(draft);
      comeOut(draft);
      if (day !== draft.group.day && day !== draft.group.day + 1) draft.setGroup({ board: null });
    });
    forget(draft, (other) => other >= day);
    // A meal that was had on that day stands, so nobody pays for it twice (C4).
    for (const creature of inOrder(draft.scene.creatures))
      for (const field of Object.values(MEAL))
        if ((creature[field]?.day ?? 0) > day) setCreature(draft, creature.id, { [field]: null });
    // This tells a merge which of the players' deeds were done by the old count of days.
    if (day < draft.group.day && draft.scene.about.role === 'gm')
      doDeed(draft, { does: 'nothing', sheet: STORES, at: momentOf(day, 0), until: momentNow(draft.scene) });
    startDay(draft, day, ({ dawn }) => dawn);
    draft.forAll(() => draft.tell({ topic: 'override', text: `The day is set to ${day}.` }));
    return 'setting the day';
  },

  editDay(draft, { set }) {
    if (Object.keys(set).length === 0) return draft.reject('Nothing was changed.');
    if (set.shore && !draft.scene.terrains[set.shore]) return draft.reject('There is no such terrain.');
    const gait = draft.scene.settings.numbers.gaits.find(({ id }) => id === set.gait);
    if (set.gait && !gait) return draft.reject('There is no such pace.');
    if (gait && gait !== gaitOf(draft.scene))
      draft.tell({ topic: 'party', text: `The party's pace: ${gait.name}.`, rules: ['C14'] });
    const { camped, here, at, wind } = draft.group;
    const news = camped ? changesToCamp(draft, set) : [];
    draft.setGroup(set);
    if (set.shore && !at) draft.setGroup({ here: alongShore(draft.scene, here) });
    for (const text of news) draft.tell({ topic: 'camp', text, rules: ['S22'] });
    for (const text of overridesIn(set)) draft.tell({ topic: 'override', text });
    if (set.wind === !wind) {
      draft.tell({
        topic: 'weather',
        text: `The wind is ${set.wind ? 'now' : 'no longer'} favourable.`,
        rules: ['S2', 'S8'],
      });
    }
    return EDIT_NAMES[Object.keys(set)[0] as keyof DayEdit];
  },
};
