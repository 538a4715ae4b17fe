import type { TableCode } from '../model/exchange/codes';
import type { PublicLine } from '../model/exchange/view';
import { SHORTENED } from '../model/exchange/view';
import { isStory } from '../model/journal/reading';
import { hexesApart } from '../model/map/hex';
import { hexesOf, isCarried, type KnownMap, UNTOLD, withHexes } from '../model/map/knownMap';
import { highest } from '../model/values';
import { packCode } from './envelope';

/** What a table code is cut down to, so that it scans in a few seconds: without a map, and with one. */
export const TABLE_CODE_BYTES = 3000;
export const MAP_CODE_BYTES = 6000;
const BYTES_A_HEX = 12;
export const TABLE_CODE_DAYS = 3;
const NOTE_LENGTHS = [400, 100, 0];
const FEWEST_LINES = 10;

type View = TableCode['view'];

const RANK = { note: 0, story: 1, travel: 2, routine: 3 };

/** The lower, the longer it is kept. A recap is made of all but the routine. */
function rankOf(line: PublicLine): number {
  if (line.topic === 'note' || line.starred) return RANK.note;
  if (isStory(line) || line.place) return RANK.story;
  return ['hexEntered', 'dayTravel', 'weather'].includes(line.meaning?.kind ?? '') ? RANK.travel : RANK.routine;
}

/** The journal's lines, the most wanted first: by rank, and then the latest. */
function byWorth({ journal }: View): PublicLine[] {
  return journal
    .flatMap(({ lines }) => lines.filter((line) => typeof line !== 'string'))
    .reverse()
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** The journal with only some of its lines, and those without their workings. */
function withLines(view: View, wanted: readonly PublicLine[]): View {
  const kept = new Set(wanted);
  const journal = view.journal.map(({ lines, ...day }) => ({
    ...day,
    lines: lines.map((line) => {
      if (typeof line === 'string') return line;
      const { why: _why, rules: _rules, ...bare } = line;
      return kept.has(line) ? bare : rankOf(line) === RANK.routine ? ('routine' as const) : ('story' as const);
    }),
  }));
  return { ...view, journal };
}

function shortNotes(view: View, most: number): View {
  const creatures = view.table.creatures.map((creature) =>
    creature.notes.length > most ? { ...creature, notes: `${creature.notes.slice(0, most)}${SHORTENED}` } : creature,
  );
  return { ...view, table: { ...view.table, creatures } };
}

/** Keeps the party's map for `within` hexes around it, features' words for `told` hexes, and other maps' names. */
function nearby(view: View, within: number, told: number): View {
  const { at } = view.table;
  const centre = at?.hex ?? 0;
  const near = (map: KnownMap): KnownMap => {
    const cut = { centre, within: map.id === at?.map ? within : 0 };
    const hexes = hexesOf(map)
      .filter(({ hex }) => isCarried({ ...map, cut }, hex))
      .map((known) => {
        const features = hexesApart(known.hex, centre) >= told && known.key.features;
        return features
          ? { ...known, key: { ...known.key, features: features.map((one) => ({ ...one, name: UNTOLD })) } }
          : known;
      });
    const blazes = Object.entries(map.blazes).map(([id, all]) => [
      id,
      all.filter((hex) => isCarried({ ...map, cut }, hex)),
    ]);
    return withHexes({ ...map, cut, blazes: Object.fromEntries(blazes) }, hexes);
  };
  return { ...view, table: { ...view.table, maps: view.table.maps.map(near) } };
}

/**
 * Cuts a table code down for the camera. What gives way first: the journal's bookkeeping, long notes on sheets, the
 * words of far features, the story, and last the far hexes themselves. Phones keep what earlier codes told them.
 */
export function shrinkTableCode(code: TableCode): TableCode {
  const { maps, at, countdowns } = code.view.table;
  const known = maps.filter(({ id }) => id === at?.map).flatMap(hexesOf);
  const lines = byWorth(code.view);
  const upTo = (rank: number): number => lines.filter((line) => rankOf(line) <= rank).length;
  const notes = lines.slice(0, upTo(RANK.note));
  // What the GM wrote for the players is never cut, and takes no room from the rest.
  const budget =
    Math.max(TABLE_CODE_BYTES, Math.min(MAP_CODE_BYTES, BYTES_A_HEX * known.length)) +
    (notes.length > 0 ? packCode(notes).length : 0) +
    (countdowns ? packCode(countdowns).length : 0);
  if (packCode(code).length <= budget) return code;
  const cut = (view: View, most: number): TableCode => ({
    ...code,
    brief: true,
    view: withLines(view, lines.slice(0, Math.max(notes.length, most))),
  });
  const fits = (view: View, most: number): boolean => packCode(cut(view, most)).length <= budget;
  const roomy = (view: View): boolean => fits(view, Math.max(FEWEST_LINES, upTo(RANK.story)));
  const reach = 1 + known.reduce((far, { hex }) => Math.max(far, hexesApart(hex, at?.hex ?? 0)), 0);
  const shortened = [code.view, ...NOTE_LENGTHS.map((most) => shortNotes(code.view, most))];
  const plain = shortened.at(-1) as View;
  const cutDown = (): View => {
    const within = Math.max(
      2,
      highest(reach, (tried) => fits(nearby(plain, tried, 0), 0)),
    );
    return nearby(
      plain,
      within,
      highest(within, (tried) => roomy(nearby(plain, within, tried))),
    );
  };
  const view = shortened.find(roomy) ?? cutDown();
  return cut(
    view,
    highest(lines.length, (tried) => fits(view, tried)),
  );
}
