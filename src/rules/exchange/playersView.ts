import * as v from 'valibot';
import { groupOf, inOrder, type Scene, sceneOf } from '../../model/campaign';
import { type PlayersView, PublicLineSchema, type Table, TableSchema } from '../../model/exchange/view';
import { leftWith, otherGroups, playedGroups, storesOfGroup, vehiclesIn } from '../../model/groups';
import { revisionOf } from '../../model/journal/corrections';
import type { Line } from '../../model/journal/line';
import type { Meaning } from '../../model/journal/meaning';
import { isLoot } from '../../model/journal/meaning';
import { currentLines, resultOf } from '../../model/journal/reading';
import { arithmetic } from '../../model/journal/roll';
import { inGroup } from '../../model/party/member';
import { believedPlace, clock, FIRST_GROUP, type Group } from '../../model/party/party';
import { sum } from '../../model/values';
import { dateOf, moonPhase, shortDate } from '../../model/world/calendar';
import { isOpen } from '../../model/world/thread';
import { toldThreads } from '../../model/world/threads';
import { isKept } from '../day/encounterCommands';
import { interrupted } from '../day/interruption';
import { bedtime } from '../day/night';
import { creatureOfKey } from '../engine/draft';
import { dueOf, isDue } from '../engine/dues';
import { bedtimePhase, isDuring } from '../engine/phases';
import { deedsAhead } from '../sheets/deeds';
import { deedsOf, lastNumber } from '../sheets/history';
import { isDead } from '../sheets/members';
import { daylight } from '../travel/clock';
import { encounter, playedClock } from '../travel/encounters/encounter';
import { publicMaps } from './publicMaps';
import { publicProcedure } from './publicProcedure';
import { publicTerrains } from './publicTerrains';

export interface JournalDay {
  day: number;
  lines: readonly Line[];
}

/** How far a night or an evening had got when it was interrupted would tell the hour of an encounter, so it has not begun. */
function publicParty(scene: Scene): Group {
  const truth = groupOf(scene);
  const here = truth.astray ?? truth.here;
  const group =
    truth.astray && truth.crossing
      ? { ...truth, crossing: { ...truth.crossing, move: { ...here, to: undefined } } }
      : truth;
  const evening = dueOf(scene, bedtime);
  if (!isDuring(scene, 'rest') && !evening) return { ...group, here };
  let left = evening?.from ?? group.awake;
  const spent = group.spent.flatMap(([use, minutes]): Group['spent'] => {
    const kept = use === 'rest' ? 0 : Math.min(left, minutes);
    left = use === 'rest' ? 0 : left - kept;
    return kept > 0 ? [[use, kept]] : [];
  });
  return { ...group, here, phase: bedtimePhase(scene).id, spent, awake: sum(spent.map(([, minutes]) => minutes)) };
}

/** An encounter stops the clock at its own hour. One that a die put later in the evening or the night shows once told. */
function encounterClock(scene: Scene, shown: Group): Pick<Table, 'now'> {
  const due = dueOf(scene, encounter) ?? dueOf(scene, interrupted);
  if (!due || isKept(due)) return {};
  const now = playedClock(scene);
  const isLaterKnown = isDue(due, interrupted) || scene.settings.encounterHours.length > 0;
  return now < clock(shown) || (now > clock(shown) && isLaterKnown) ? { now } : {};
}

const DATES_AHEAD = 14;

function publicTime(scene: Scene): Pick<Table, 'dates' | 'sky' | 'countdowns'> {
  const [{ calendar }, { day }] = [scene.settings, groupOf(scene)];
  // Their order among the GM's own would tell how many of those there are.
  const countdowns = toldThreads(scene).flatMap((thread) =>
    isOpen(thread, day) ? { ...thread, order: 0, shared: true as const } : [],
  );
  return {
    ...(countdowns.length > 0 && { countdowns }),
    ...(calendar && {
      dates: Array.from({ length: DATES_AHEAD }, (_, ahead) => shortDate(dateOf(calendar, day + ahead))),
      sky: {
        ...daylight(scene),
        moons: calendar.moons.map((moon) => `${moon.name}: ${moonPhase(moon, day)}`).join(' · '),
      },
    }),
  };
}

export function publicTable(scene: Scene): Table {
  const group = groupOf(scene);
  // The dead stay in view, or their players' phones would keep them alive and offer to bring them back.
  const creatures = inOrder(scene.creatures)
    .filter((one) => one.status !== 'lost' || isDead(scene, one))
    .map((one) => (leftWith(scene, one.id) ? inGroup(one, FIRST_GROUP) : one));
  const played = playedGroups(scene).map(({ id }) => id);
  const vehicles = played.flatMap((id) => vehiclesIn(scene, id));
  const others = otherGroups(scene).map(({ id }) => {
    const theirs = sceneOf(scene, id);
    const party = publicParty(theirs);
    return { group: id, party, ...encounterClock(theirs, party), at: believedPlace(groupOf(theirs)) };
  });
  const owners = new Set([...played.map(storesOfGroup), ...[...creatures, ...vehicles].map(({ id }) => id)]);
  const keys = Object.entries(scene.ledger).flatMap(([day, page]) =>
    Number(day) >= group.day ? Object.keys(page) : [],
  );
  const [shown, mapped] = [publicParty(scene), publicMaps(scene)];
  const { terrains, numbers } = publicTerrains(scene, [shown, ...others.map(({ party }) => party)], mapped.maps);
  const { prices, procedure, ...settings } = scene.settings;
  // Parsing drops every field that the schema does not name.
  return v.parse(TableSchema, {
    campaign: scene.about,
    settings: {
      ...settings,
      ...(settings.purse && { prices }),
      ...(procedure && { procedure: publicProcedure(procedure) }),
      numbers,
    },
    party: shown,
    ...(others.length > 0 && { group: group.id, others }),
    ...encounterClock(scene, shown),
    creatures,
    items: inOrder(scene.items).filter(({ owner }) => owners.has(owner)),
    vehicles,
    terrains,
    ...mapped,
    ...publicTime(scene),
    known: lastNumber(deedsOf(scene)),
    // What only a player has done, their phone must not do again as it goes through the day.
    settled: [...new Set([...keys, ...deedsAhead(scene).flatMap(({ key }) => key ?? [])])]
      .filter((key) => !key.includes('/encounter/') && creatures.some(({ id }) => id === creatureOfKey(key)))
      .sort(),
  });
}

/** A creature's own roll gives its key, by which a player's phone knows the same roll in its own journal. */
function publicMeaning({ meaning, key, creature, roll }: Line): Meaning | undefined {
  if (meaning || !key || creatureOfKey(key) !== creature || key.includes('/encounter/')) return meaning;
  return { kind: 'roll', key, ...(roll && { result: resultOf(roll) }) };
}

/** Of a line that the GM has reworded or told, only the words that they saw go out, and what kind of line it is. */
function correctedLine({ day, time, topic, text, shown, meaning, starred, group }: Line): Line {
  const kind = meaning?.kind === 'hexEntered' || meaning?.kind === 'lost' ? meaning.kind : 'news';
  return {
    day,
    time,
    topic: isLoot(meaning) ? 'find' : topic,
    text: shown ?? text,
    meaning: { kind },
    ...(group && { group }),
    ...(starred && { starred }),
  };
}

function publicLine(line: Line): Line {
  // A payment's meaning holds no more than its words, and the players' accounts need it.
  if (line.corrects?.reworded || (line.corrects?.told && line.meaning?.kind !== 'payment')) return correctedLine(line);
  const { day, time, topic, text, shown, roll, rules, place, open, starred } = line;
  const meaning = publicMeaning(line);
  return {
    day,
    time,
    topic,
    text: shown ?? text,
    ...(meaning && { meaning }),
    ...(line.group && { group: line.group }),
    ...(roll && { why: arithmetic(roll) }),
    ...(place && { place }),
    ...(open && { open }),
    ...(starred && { starred }),
    ...(rules && topic !== 'move' && { rules }),
  };
}

/** The lines that the players may read. A move's reckoning is left out, as it would show up a made-up one. */
export function publicLines(lines: readonly Line[]): Line[] {
  return currentLines(lines)
    .filter(({ knownTo }) => knownTo !== 'gm')
    .map(publicLine);
}

/** The one way out: whatever reaches a player's phone or eyes is made here. */
export function playersView(scene: Scene, days: readonly JournalDay[]): PlayersView {
  const journal = days.map(({ day, lines }) => ({
    day,
    ...(revisionOf(lines) > 0 && { revision: revisionOf(lines) }),
    lines: publicLines(lines).map((line) => v.parse(PublicLineSchema, line)),
  }));
  return {
    table: publicTable(scene),
    journal: journal.filter(({ lines, revision }) => lines.length > 0 || revision).sort((a, b) => a.day - b.day),
  };
}
