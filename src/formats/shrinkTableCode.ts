import type { TableCode } from '../model/exchange/codes';
import type { PlayersView, PublicLine } from '../model/exchange/view';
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

function withoutWorkings({ time, topic, text, meaning }: PublicLine): PublicLine {
  return { time, topic, text, ...(meaning && { meaning }) };
}

/** The journal's last so many lines, without their workings. */
function lastLines(view: PlayersView, most: number): PlayersView {
  let spare = view.journal.reduce((all, { lines }) => all + lines.length, 0) - most;
  const journal = view.journal.flatMap(({ day, lines }) => {
    const cut = Math.max(0, Math.min(lines.length, spare));
    spare -= cut;
    return cut === lines.length ? [] : [{ day, cut, lines: lines.slice(cut).map(withoutWorkings) }];
  });
  return { ...view, journal };
}

function shortNotes(view: PlayersView, most: number): PlayersView {
  const creatures = view.table.creatures.map((creature) =>
    creature.notes.length > most ? { ...creature, notes: `${creature.notes.slice(0, most)}…` } : creature,
  );
  return { ...view, table: { ...view.table, creatures } };
}

/** Keeps the party's map for `within` hexes around it, features' words for `told` hexes, and other maps' names. */
function nearby(view: PlayersView, within: number, told: number): PlayersView {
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
 * Packs a table code for the camera. What gives way first: the journal's older lines, long notes, the words of far
 * features, and last the far hexes themselves. Phones keep what earlier codes told them.
 */
export function packTableCode(code: TableCode): Uint8Array {
  const { maps, at } = code.view.table;
  const known = maps.filter(({ id }) => id === at?.map).flatMap(hexesOf);
  const budget = Math.max(TABLE_CODE_BYTES, Math.min(MAP_CODE_BYTES, BYTES_A_HEX * known.length));
  const pack = (view: PlayersView): Uint8Array => packCode({ ...code, view });
  const fits = (view: PlayersView): boolean => pack(view).length <= budget;
  const roomy = (view: PlayersView): boolean => fits(lastLines(view, FEWEST_LINES));
  if (fits(code.view)) return pack(code.view);
  const reach = 1 + known.reduce((far, { hex }) => Math.max(far, hexesApart(hex, at?.hex ?? 0)), 0);
  const shortened = NOTE_LENGTHS.map((most) => shortNotes(code.view, most));
  const plain = shortened.at(-1) as PlayersView;
  const cutDown = (): PlayersView => {
    const within = Math.max(
      2,
      highest(reach, (tried) => fits(lastLines(nearby(plain, tried, 0), 0))),
    );
    return nearby(
      plain,
      within,
      highest(within, (tried) => roomy(nearby(plain, within, tried))),
    );
  };
  const view = shortened.find(roomy) ?? cutDown();
  const lines = view.journal.reduce((all, day) => all + day.lines.length, 0);
  return pack(
    lastLines(
      view,
      highest(lines, (tried) => fits(lastLines(view, tried))),
    ),
  );
}
