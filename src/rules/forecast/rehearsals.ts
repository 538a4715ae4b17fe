import { type Campaign, groupOf, type Scene, SINGLE_SCHEMAS } from '../../model/campaign';
import type { Group } from '../../model/party/party';
import type { Dice } from '../engine/dice';
import { Draft } from '../engine/draft';
import { isDue } from '../engine/dues';
import { askFor } from '../rolls/rolls';
import { encounterRoll } from '../travel/encounters/encounterRoll';
import { playRun, playStretch, type Run, type Stretch } from './run';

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

/** Gives the one scene that stands for all that would play on alike. */
function sameScenes(first: Scene): (scene: Scene) => Scene {
  const [numbers, scenes] = [new Map<string, number>(), new Map<string, Scene>()];
  const known = new WeakMap<object, number>();
  let count = 0;
  const numberOf = (record: object): number => {
    if (!known.has(record)) {
      // Only what the weather does matters, not what it is called.
      const { weather } = record as Partial<Group>;
      const text = JSON.stringify(weather ? { ...record, weather: { ...weather, name: '' } } : record);
      if (!numbers.has(text)) numbers.set(text, count++);
      known.set(record, numbers.get(text) as number);
    }
    return known.get(record) as number;
  };
  return (scene) => {
    if (scenes.size > MOST_STATES) for (const remembered of [numbers, scenes]) remembered.clear();
    const { ledger, ...parts } = scene;
    const key = Object.entries(parts).flatMap(([part, records]): unknown => {
      if (records === first[part as keyof Campaign]) return [];
      if (part in SINGLE_SCHEMAS) return numberOf(records);
      return [part, ...Object.entries(records).map(([id, record]) => `${id} ${numberOf(record as object)}`)];
    });
    const text = `${key} ${numberOf(ledger[groupOf(scene).day] ?? {})}`;
    if (!scenes.has(text)) scenes.set(text, scene);
    return scenes.get(text) as Scene;
  };
}

/** Gives a way to play runs of journeys that begin from this scene, or from one that it has led to. */
export function rehearsals(first: Scene): Rehearse {
  const [same, forks, paths] = [sameScenes(first), new WeakMap<Scene, Fork>(), new Map()];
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
    return Object.assign(fork, { stretch: { ...stretch, end: same(stretch.end) }, chances });
  };
  return (start, dice, mostDays) =>
    playRun(start, mostDays, (from) => {
      if (!forks.has(from)) forks.set(from, { faces: new Map() });
      const root = forks.get(from) as Fork;
      let fork = root;
      while (fork.die) fork = after(fork, dice(...fork.die));
      const { stretch, chances = [] } = fork.stretch ? fork : play(from, root, dice);
      const met = chances.filter(({ die, hitsAt }) => dice(...die) <= hitsAt).length;
      return { ...(stretch as Stretch), encounters: (stretch as Stretch).encounters + met };
    });
}
