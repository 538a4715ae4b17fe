import type { Campaign } from '../../model/campaign';
import { groupOf, type Scene, sceneOf } from '../../model/campaign';
import { unheardOf } from '../../model/exchange/leftOut';
import { groupName, isSplit, leftGroups, playedGroups } from '../../model/groups';
import { isCorrection } from '../../model/journal/corrections';
import type { JournalDay, Line } from '../../model/journal/line';
import { type JournalLine, NO_ENTRY } from '../../model/journal/line';
import { isLoot, type MeaningOf, meaningsOf } from '../../model/journal/meaning';
import { hexNumber } from '../../model/map/hex';
import { isGms } from '../../model/map/hexKey';
import type { Place } from '../../model/map/map';
import { knownName, layersOf } from '../../model/map/mapLayers';
import { SUPPLIES } from '../../model/party/creature';
import { capital, count, daysOff, listed, withoutFullStop } from '../../model/words';
import { coming } from '../../model/world/countdown';
import { allThreads } from '../../model/world/threads';
import { countdownName } from '../day/countdowns';
import { rulesOf } from '../engine/ruleset';
import { present } from '../sheets/members';
import { daysLeft } from '../sheets/stock';
import { marksOn } from '../sheets/tracks';
import { memberName, membersOf } from '../travel/leftBehind';
import { moveName } from '../world/terrain';
import { knownCampaign } from './knownCampaign';
import { publicLines, publicTable } from './playersView';

/** "Last time": the story so far, made only of what the players know. */
export interface Recap {
  /** "Days 10 to 12" */
  days: string;
  story: string;
  rows: { name: string; entries: string[] }[];
}

const MOST_PLACES = 8;
const PARTY = 'The party';
/** The topics that are told under another heading, or in the story. */
const OWN_ROWS: readonly Line['topic'][] = ['find', 'encounter', 'note', 'move'];

/** "by road and through forest and hills" */
function waysOf(entered: readonly MeaningOf<'hexEntered'>[]): string {
  const ways = [...new Set(entered.flatMap(({ by }) => by ?? []))];
  const lands = [...new Set(entered.flatMap(({ through }) => through?.toLowerCase() ?? []))];
  return [ways.length > 0 && `by ${listed(ways)}`, lands.length > 0 && `through ${listed(lands)}`]
    .filter(Boolean)
    .join(' and ');
}

function travels(scene: Scene, lines: readonly Line[], who: string): string {
  const moves = lines.filter(({ topic }) => topic === 'move');
  const entered = meaningsOf(lines, 'hexEntered');
  const named = lines.flatMap(({ place }) => place ?? []).filter((name, at, all) => name !== all[at - 1]);
  const far = [rulesOf(scene).travel.distance(scene, entered.length), waysOf(entered)].filter(Boolean).join(', ');
  const went = entered.length > 0 ? `travelled ${far}` : 'marched on';
  const through =
    named.length > MOST_PLACES ? [...named.slice(0, 2), 'other places', ...named.slice(3 - MOST_PLACES)] : named;
  if (moves.length === 0) return `${who} stayed ${named.length > 0 ? `at ${named.at(-1)}` : 'where it was'}.`;
  return `${who} ${went}.${named.length > 0 ? ` ${who === PARTY ? 'It' : 'They'} came to ${listed(through)}.` : ''}`;
}

/** Two groups' hexes do not add up to one journey, so each has its own sentence. */
function travelsByGroup(scene: Scene, lines: readonly Line[]): string {
  const movers = [...new Set(lines.flatMap(({ topic, group }) => (topic === 'move' ? [group] : [])))];
  if (movers.length === 0) return travels(scene, lines, PARTY);
  const theirs = (name?: string): Line[] => lines.filter(({ group }) => group === name);
  return movers.map((name) => travels(scene, theirs(name), name ?? PARTY)).join(' ');
}

/** A player on their own enters hours, if anything, and never says where they are. */
function ownTravels(lines: readonly Line[]): string {
  const days = meaningsOf(lines, 'dayTravel').map(({ summary }) => summary);
  if (days.length === 0) return "No whole day's travel was entered.";
  return `The party travelled ${days.length > 1 ? `on ${days.length} days: ` : ''}${listed(days)}.`;
}

/** "Owl Ford (0504)", by what the players' own map says of the hex. */
function placeName(known: Campaign, { map: id, hex }: Place): string {
  const map = known.maps[id];
  if (!map) return '';
  const layers = layersOf(known, map);
  const name = knownName(layers, hex) ?? known.terrains[layers.land(hex) ?? '']?.name;
  return name ? `${name} (${hexNumber(map.grid, hex)})` : hexNumber(map.grid, hex);
}

function whereNow(scene: Scene, known: Scene): string {
  const { at, here, camped, crossing } = groupOf(known);
  const { spot, astray } = groupOf(scene);
  const named = scene.spots[spot ?? ''];
  const place = at ? placeName(known, at) : (!astray && named && !isGms(named) && named.name) || moveName(known, here);
  const onward = crossing ? `, part of the way into ${moveName(known, crossing.move)}` : '';
  return `${place}${camped ? ', in camp' : ''}${onward}`;
}

/** The players chose the goal. How far it really is would tell them whether they are lost. */
function boundFor(scene: Scene, known: Campaign): string[] {
  const { route, adrift, at } = groupOf(scene);
  const hex = adrift?.planned.at(-1) ?? route?.stops.at(-1);
  if (at && hex !== undefined) return [placeName(known, { map: at.map, hex })];
  const last = route?.legs.at(-1);
  return last ? [`The end of its route, in ${moveName(known, last.move)}`] : [];
}

function leftBehind(campaign: Campaign): string[] {
  return leftGroups(campaign).map((left) => `${listed(membersOf(campaign, left).map(memberName))}, on day ${left.day}`);
}

function condition(known: Scene): string[] {
  const worn = present(known).flatMap((creature) => {
    const marks = marksOn(known, creature);
    return marks.length > 0 ? `${creature.name}: ${marks.join(', ')}` : [];
  });
  const stores = SUPPLIES.flatMap((supply) => {
    const days = daysLeft(known, supply);
    return days === null ? [] : `${supply} for ${count(days, 'day')}`;
  });
  return [...(stores.length > 0 ? [capital(listed(stores))] : []), ...worn];
}

/** A day less what was written up to an entry. Its corrections stay, whenever they were made. */
function since({ day, lines }: JournalDay, entry: number): JournalDay {
  const isLater = (line: JournalLine): boolean => (line.n === NO_ENTRY ? (line.after ?? 0) >= entry : line.n > entry);
  return { day, lines: lines.filter((line) => isCorrection(line) || isLater(line)) };
}

/** `days` are those to tell of, and `noted` any that hold an open note. A sitting begins `after` an entry of its first day. */
export function recap(
  scene: Scene,
  from: number,
  to: number,
  days: readonly JournalDay[],
  noted: readonly JournalDay[],
  after = 0,
): Recap {
  const inOrderOfDays = (some: readonly JournalDay[]): Line[] =>
    [...some].sort((a, b) => a.day - b.day).flatMap(({ lines }) => publicLines(lines));
  const lines = inOrderOfDays(
    days
      .filter(({ day }) => from <= day && day <= to)
      .map((one) => (after > 0 && one.day === from ? since(one, after) : one)),
  );
  const plain = lines.filter(({ starred }) => !starred);
  const table = scene.player.table ?? publicTable(scene);
  const known = knownCampaign(table);
  const texts = (some: readonly Line[]): string[] =>
    some.map(({ text, group }) => `${group ? `${group}: ` : ''}${withoutFullStop(text)}`);
  const finds = plain
    .filter(({ topic }) => topic === 'find')
    .map(({ meaning, text }) => withoutFullStop(meaning?.kind === 'found' ? meaning.what : text));
  const isAlone = scene.about.role === 'player' && !scene.player.table;
  const place = (truth: Scene, shown: Scene): string[] =>
    isAlone ? [] : [[whereNow(truth, shown), table.dates?.[0]].filter(Boolean).join(', on ')];
  /** While there are several groups, each is named on the first of its entries. */
  const ofEach = (entries: (truth: Scene, shown: Scene) => string[]): string[] =>
    isSplit(known)
      ? playedGroups(known).flatMap(({ id }) => {
          const shown = sceneOf(known, id);
          // A player's phone holds only its own group, and has the others from the table.
          const truth = !scene.player.table ? sceneOf(scene, id) : id === groupOf(known).id ? scene : shown;
          return entries(truth, shown).map((entry, at) => (at === 0 ? `${groupName(known, id)}: ${entry}` : entry));
        })
      : entries(scene, known);
  const rows = Object.entries({
    Starred: texts(lines.filter(({ starred }) => starred)),
    Happened: texts(plain.filter(({ topic, meaning }) => meaning?.kind === 'news' && !OWN_ROWS.includes(topic))),
    Found: [...new Set(finds)],
    Loot: texts(plain.filter(({ topic, meaning }) => topic !== 'find' && isLoot(meaning))),
    Lost: [...new Set(texts(plain.filter(({ meaning }) => meaning?.kind === 'lost')))],
    Met: texts(plain.filter(({ topic }) => topic === 'encounter')),
    Noted: [...new Set(texts(plain.filter(({ topic, open }) => topic === 'note' && !open)))],
    Now: ofEach((truth, shown) => [...place(truth, shown), ...condition(shown)]),
    'Bound for': ofEach(boundFor),
    Coming: coming(allThreads(known), groupOf(known).day).map(
      ({ countdown, day }) => `${countdownName(known, countdown)}, ${daysOff(day - groupOf(known).day)}`,
    ),
    Left: leftBehind(scene),
    Open: inOrderOfDays(noted).flatMap(({ open, text }) => (open ? text : [])),
  }).flatMap(([name, entries]) => (entries.length > 0 ? { name, entries } : []));
  const unheard = scene.player.table && unheardOf(days);
  const story = isAlone ? ownTravels(lines) : travelsByGroup(scene, lines);
  return {
    days: from < to ? `Days ${from} to ${to}` : `Day ${to}`,
    story: !unheard ? story : lines.length > 0 ? `${unheard} As far as it knows: ${story}` : unheard,
    rows,
  };
}

export function recapText(title: string, { days, story, rows }: Recap): string {
  const parts = rows.map(({ name, entries }) => [`${name}:`, ...entries.map((entry) => `• ${entry}`)].join('\n'));
  return [`${title} · ${days}`, story, ...parts].join('\n\n');
}
