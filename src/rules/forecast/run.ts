import { groupOf, inOrder, type Scene } from '../../model/campaign';
import type { Supply } from '../../model/party/creature';
import { SUPPLIES } from '../../model/party/creature';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { isDuring } from '../engine/phases';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { characters, present } from '../sheets/members';
import { carried, total } from '../sheets/stock';
import { firstDay, isOver, shortages, usualCommand } from './journey';

/** What happened in one playing of a journey. */
export interface Run {
  end: Scene;
  /** Null if it never arrived. */
  days: number | null;
  /** It neither arrived nor ended in everyone's death, so nobody knows how badly it would have gone. */
  stopped: boolean;
  encounters: number;
  lost: boolean;
  gaveOut: boolean;
  /** The day of the journey, from 0, that first ended short of each supply. */
  shortOn: Map<Supply, number>;
  /** The packs fell short of a meal, even if a later find made up for it. */
  lacked: boolean;
  /** The furthest that each supply sank below what the party set out with. */
  drawn: Record<Supply, number>;
}

/** What happened in part of a run: the weather, the meal, the march or the evening. */
export interface Stretch extends Pick<Run, 'end' | 'encounters' | 'lost' | 'gaveOut' | 'lacked'> {
  /** The rules would not go on. */
  stuck: boolean;
  /** The least that the party had of each supply after a meal. */
  least: Partial<Record<Supply, number>>;
}

function stock(scene: Scene, supply: Supply): number {
  return total(carried(scene, supply));
}

export function isMarching(scene: Scene): boolean {
  return isDuring(scene, 'travel') && !waiting(scene);
}

function stageOf(scene: Scene): string {
  const { day, weather } = groupOf(scene);
  return `${day} ${weather !== null} ${isMarching(scene)}`;
}

/** Presses the primary button until the weather is known, a march begins or ends, or the day or the journey is over. */
export function playStretch(draft: Draft): Stretch {
  const { scene } = draft;
  const stage = stageOf(scene);
  const so: Omit<Stretch, 'end'> = {
    encounters: 0,
    lost: false,
    gaveOut: false,
    lacked: false,
    stuck: false,
    least: {},
  };
  do {
    const command = usualCommand(draft);
    so.lost ||= command.type === 'stray';
    so.encounters += Number(command.type === 'encounter');
    so.stuck = perform(draft, command) === '';
    // A procedure's rules may serve a meal at any step.
    if (command.type === 'eat' || rulesOf(scene).supplies.byOwnRules) {
      for (const supply of SUPPLIES) so.least[supply] = Math.min(so.least[supply] ?? Infinity, stock(scene, supply));
      // A Supply Check is made only by someone who is short, and may hide that they were.
      so.lacked ||= shortages(scene).length > 0 || inOrder(scene.items).some(({ checked }) => checked);
    }
    so.gaveOut ||= present(scene).some(rulesOf(scene).sheet.isSpent);
  } while (!so.stuck && !isOver(scene) && !hasEnded(scene) && stageOf(scene) === stage);
  return { ...so, end: draft.snapshot() };
}

function hasEnded(scene: Scene): boolean {
  return isDuring(scene, 'account') && !waiting(scene);
}

/** Plays one journey to its end or to its last day. `playOn` plays the stretch that begins at a scene. */
export function playRun(start: Scene, mostDays: number, playOn: (from: Scene) => Stretch): Run {
  const from = firstDay(start);
  const setOutWith = { food: stock(start, 'food'), water: stock(start, 'water'), feed: stock(start, 'feed') };
  const run: Run = {
    end: start,
    days: null,
    stopped: false,
    encounters: 0,
    lost: false,
    gaveOut: false,
    shortOn: new Map(),
    lacked: shortages(start).length > 0,
    drawn: { food: 0, water: 0, feed: 0 },
  };
  const today = (): number => groupOf(run.end).day - from;
  const weighPacks = (left: (supply: Supply) => number | undefined): void => {
    for (const supply of SUPPLIES)
      run.drawn[supply] = Math.max(run.drawn[supply], setOutWith[supply] - (left(supply) ?? Infinity));
  };
  const endOfDay = (): void => {
    for (const supply of today() < 0 ? [] : shortages(run.end))
      if (!run.shortOn.has(supply)) run.shortOn.set(supply, today());
  };
  for (let stuck = false; !stuck && !isOver(run.end) && today() < mostDays; ) {
    if (hasEnded(run.end)) endOfDay();
    const stretch = playOn(run.end);
    run.end = stretch.end;
    run.encounters += stretch.encounters;
    for (const mishap of ['lost', 'gaveOut', 'lacked'] as const) run[mishap] ||= stretch[mishap];
    weighPacks((supply) => stretch.least[supply]);
    stuck = stretch.stuck;
  }
  weighPacks((supply) => stock(run.end, supply));
  if (isOver(run.end) && groupOf(run.end).at?.hex === groupOf(start).route?.stops.at(-1)) {
    endOfDay();
    run.days = today() + 1;
  } else run.stopped = characters(run.end).length > 0;
  return run;
}
