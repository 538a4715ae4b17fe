import { type Campaign, groupOf, type Scene, SINGLE_SCHEMAS } from '../../model/campaign';
import type { Creature, Item } from '../../model/party/creature';
import type { Group } from '../../model/party/party';
import { mapValues } from '../../model/values';
import type { Dice } from '../engine/dice';
import { Draft } from '../engine/draft';
import { isDue } from '../engine/dues';
import { rulesOf } from '../engine/ruleset';
import { askFor } from '../rolls/rolls';
import { paid } from '../sheets/eating';
import { landOffersAny } from '../sheets/land';
import { encounterRoll } from '../travel/encounters/encounterRoll';
import { isMarching, playRun, playStretch, type Run, type Stretch } from './run';

// Runs of one journey keep coming to the same state with the same dice. The rules play each such stretch once.

/** Past so many different states, runs have little in common, and what is remembered is let go. */
const MOST_STATES = 10_000;

type Die = [key: string, sides: number, draw: number];

/** What follows from a state: a die and what follows from each of its faces so far, or else a whole stretch. */
interface Fork {
  die?: Die;
  faces: Map<number, Fork>;
  stretch?: Stretch;
  /** The stretch's Encounter Rolls. An encounter costs a forecast nothing, so these are only counted. */
  chances?: { die: Die; hitsAt: number }[];
}

export type Rehearse = (start: Scene, dice: Dice, mostDays: number) => Run;

/** What can differ between two runs' versions of a record and bear on the rest of the journey. */
function gistOf(part: string, record: object, apart: boolean): string {
  if (part === 'items') {
    const { owner, amount, full, checked } = record as Item;
    return `${owner} ${amount} ${full} ${checked}`;
  }
  if (part === 'creatures' && apart) {
    const { tracks, over, status, projects, ate, drank } = record as Creature;
    const meals = [ate, drank].map((meal) => meal && `${meal.day} ${meal.short} ${meal.covered} ${paid(meal)}`);
    return `${JSON.stringify([tracks, over, projects])} ${status} ${meals}`;
  }
  if (part !== 'groups') return JSON.stringify(record);
  // What the weather is called does not matter, and the way ahead follows from where the group is.
  const { weather, route } = record as Group;
  const way = route && { ...route, path: route.path.length };
  return JSON.stringify({ ...record, route: way, weather: weather && { ...weather, name: '' } });
}

/** Gives the one scene that stands for all that would play on alike. */
function sameScenes(first: Scene): (scene: Scene) => Scene {
  const [numbers, scenes, apart] = [new Map<string, number>(), new Map<string, Scene>(), marchesApart(first)];
  const known = new WeakMap<object, number>();
  let count = 0;
  const numberOf = (part: string, records: object): number => {
    if (!known.has(records)) {
      const isOne = part in SINGLE_SCHEMAS || part === 'ledger';
      const gists = isOne
        ? [JSON.stringify(records)]
        : Object.entries(records).map(([id, one]) => id + gistOf(part, one, apart));
      const text = `${part} ${gists}`;
      if (!numbers.has(text)) numbers.set(text, count++);
      known.set(records, numbers.get(text) as number);
    }
    return known.get(records) as number;
  };
  return (scene) => {
    if (scenes.size > MOST_STATES) for (const remembered of [numbers, scenes]) remembered.clear();
    const parts = { ...scene, ledger: scene.ledger[groupOf(scene).day] ?? {} };
    const changed = Object.entries(parts).filter(([part, records]) => records !== first[part as keyof Campaign]);
    const key = changed.map(([part, records]) => numberOf(part, records)).join();
    if (!scenes.has(key)) scenes.set(key, scene);
    return scenes.get(key) as Scene;
  };
}

/** Where a march neither draws on supplies nor finds any, runs that differ only in those march alike. */
function marchesApart(scene: Scene): boolean {
  return rulesOf(scene).travel.heedsMeals !== true && !landOffersAny(scene);
}

function withoutSupplies(scene: Scene, items: Scene['items']): Scene {
  const meal = { day: groupOf(scene).day, short: 0, took: [], covered: true };
  const fed = { ate: meal, drank: meal, daysHungry: 0, daysThirsty: 0 };
  return { ...scene, items, creatures: mapValues(scene.creatures, (creature) => ({ ...creature, ...fed })) };
}

function withSuppliesOf({ creatures, items }: Scene, marched: Scene): Scene {
  const after = mapValues(creatures, (creature, id) => {
    const { ate, drank, daysHungry, daysThirsty } = creature;
    return { ...(marched.creatures[id] as Creature), ate, drank, daysHungry, daysThirsty };
  });
  return { ...marched, items, creatures: after };
}

/** Gives a way to play runs of journeys that begin from this scene, or from one that it has led to. */
export function rehearsals(first: Scene): Rehearse {
  const [standIn, forks, paths] = [sameScenes(first), new WeakMap<Scene, Fork>(), new Map()];
  const after = (fork: Fork, face: number): Fork => {
    if (!fork.faces.has(face)) fork.faces.set(face, { faces: new Map() });
    return fork.faces.get(face) as Fork;
  };
  const play = (from: Scene, root: Fork, dice: Dice): Fork => {
    let fork = root;
    const chances: Fork['chances'] = [];
    const noting: Dice = (key, sides, draw, due) => {
      const hitsAt = (isDue(due, encounterRoll) && !due.edge && askFor(draft.scene, due)?.dc) || sides;
      if (hitsAt < sides) {
        chances.push({ die: [key, sides, draw], hitsAt });
        return sides;
      }
      const face = dice(key, sides, draw);
      fork.die = [key, sides, draw];
      fork = after(fork, face);
      return face;
    };
    const draft: Draft = Object.assign(new Draft(from, noting, false), { paths });
    const stretch = playStretch(draft);
    return Object.assign(fork, { stretch: { ...stretch, end: standIn(stretch.end) }, chances });
  };
  const recalled = (from: Scene, dice: Dice): Stretch => {
    if (!forks.has(from)) forks.set(from, { faces: new Map() });
    const root = forks.get(from) as Fork;
    let fork = root;
    while (fork.die) fork = after(fork, dice(...fork.die));
    const { stretch, chances = [] } = fork.stretch ? fork : play(from, root, dice);
    const met = chances.filter(({ die, hitsAt }) => dice(...die) <= hitsAt).length;
    return { ...(stretch as Stretch), encounters: (stretch as Stretch).encounters + met };
  };
  const [apart, bare] = [marchesApart(first), new WeakMap<Scene, Scene>()];
  return (start, dice, mostDays) =>
    playRun(start, mostDays, (from) => {
      if (!apart || !isMarching(from)) return recalled(from, dice);
      if (!bare.has(from)) bare.set(from, standIn(withoutSupplies(from, first.items)));
      const march = recalled(bare.get(from) as Scene, dice);
      return { ...march, end: standIn(withSuppliesOf(from, march.end)) };
    });
}
