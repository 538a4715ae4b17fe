import type { Hex } from '../../model/map/hex';
import { type HexKey, wordsOf } from '../../model/map/hexKey';
import type { MapData } from '../../model/map/mapData';
import { knownKey } from '../../model/map/mapLayers';
import { earlierKeys, guessedPrints, wroteUnmarked } from './earlierKeys';
import { FIELDS, fingerprint, isAmong, partsOf, printsBy, sourceAndField } from './fingerprints';
import { keyedHex } from './keyedHex';

// A key laid over a map, in place of its last edition if it has one there.

export interface Keying {
  land: MapData['land'];
  /** Every hex that has a row, even an empty one. */
  keys: MapData['keys'];
  /** The hexes that the key plainly calls public. */
  open?: ReadonlySet<Hex>;
  /** Its file's name. */
  name?: string;
  /** The sources of other keys that are being imported with this one. Neither corrects the other. */
  spared?: ReadonlySet<string>;
  /** What has been seen of a hex, so that words which were told by sight are kept. */
  fog?: (hex: Hex) => number | undefined;
}

export interface KeyChoices {
  /** False for a second key, which adds to the first. */
  correcting?: boolean;
  /** Whether to take out the hexes that the last edition had and this one lacks. */
  deleting?: boolean;
  /** The doubtful hexes whose words are not the GM's own. */
  disowned?: ReadonlySet<Hex>;
}

export interface Keyed {
  mapData: MapData;
  source: string;
  /** The hexes where words of an earlier key are taken out. */
  corrected: Hex[];
  /** The hexes with no room for all that the key has. */
  full: Hex[];
  /** The hexes that the last edition had and this one lacks, and whether they are taken out. */
  lacking: Hex[];
  deleting: boolean;
  /** Words that the file lacks, from before it was noted whose they are. They are kept unless disowned. */
  doubtful: Map<Hex, string[]>;
}

/** The hexes with no row now, whose place this key puts somewhere new. */
function vacated(old: MapData['keys'], keys: Keying['keys'], lacking: readonly Hex[]): Set<Hex> {
  const where = (all: MapData['keys']): Map<string, Hex | null> => {
    const hexes = new Map<string, Hex | null>();
    // A name that is in two hexes, such as "Village", says nothing of moving.
    for (const [hex, key] of all) for (const name of wordsOf(key)) hexes.set(name, hexes.has(name) ? null : hex);
    return hexes;
  };
  const [was, now] = [where(old), where(keys)];
  const hasMoved = (hex: Hex): boolean =>
    wordsOf(old.get(hex) ?? {}).some((name) => was.get(name) === hex && typeof now.get(name) === 'number');
  return new Set(lacking.filter(hasMoved));
}

function toldIn(key: HexKey, fog = 0): string[] {
  const outright = [key, ...(key.features ?? [])].flatMap(({ name, knownTo }) => (knownTo === 'all' && name) || []);
  return [...outright, ...wordsOf(knownKey(key, fog))];
}

/** What the GM has written, repainted or told since the last edition is kept. */
export function keyedOver(mapData: MapData, keying: Keying, choices: KeyChoices = {}): Keyed {
  const { keys, open, name = '', spared = new Set(), fog } = keying;
  const { correcting = true, disowned } = choices;
  const { source, replaced, whole, sameName } = earlierKeys(mapData.keys, keys, name, correcting ? spared : null);
  const isReplaced = (one: string): boolean => replaced.has(one);
  const guessing = correcting && wroteUnmarked(mapData.keys, keys);
  const all = [...keys.values()];
  // A file with no notes at all says nothing of the notes of another.
  const supplied = FIELDS.filter(
    (field) => sameName || all.some((key) => key[field] || (field === 'features' && key.name)),
  );
  const rowless = [...mapData.keys].filter(([hex]) => !keys.has(hex));
  const writtenBy = (sources: ReadonlySet<string>): Hex[] =>
    rowless.flatMap(([hex, key]) => {
      const prints = printsBy(key, (one) => sources.has(one));
      return FIELDS.some((field) => prints[field]) ? hex : [];
    });
  // What this very file left in place the last time, it leaves again.
  const [[first], edition] = [keys.keys(), JSON.stringify([...keys])];
  const isRepeat = isAmong(printsBy(mapData.keys.get(first ?? 0) ?? {}, isReplaced), 'edition', edition);
  const moved = vacated(mapData.keys, keys, isRepeat ? [] : writtenBy(replaced));
  const lacking = writtenBy(whole.size > 0 ? whole : replaced).filter((hex) => !moved.has(hex));
  const deleting = choices.deleting ?? (whole.size > 0 && !isRepeat);
  const unmarked = guessing ? rowless.flatMap(([hex, key]) => (key.imported ? [] : hex)) : [];

  const [land, merged] = [new Map([...mapData.land, ...keying.land]), new Map(mapData.keys)];
  const result: Keyed = {
    mapData: { ...mapData, land, keys: merged },
    source,
    corrected: [],
    full: [],
    lacking,
    deleting,
    doubtful: new Map(),
  };
  for (const hex of [...keys.keys(), ...moved, ...(deleting ? lacking : []), ...unmarked]) {
    const [old, key] = [mapData.keys.get(hex) ?? {}, keys.get(hex) ?? {}];
    const told = toldIn(old, fog?.(hex));
    const isGuessed = guessing && !old.imported;
    const earlier = isGuessed ? guessedPrints(old, key) : printsBy(old, isReplaced);
    const spoken = keys.has(hex) ? supplied : FIELDS;
    for (const field of isGuessed ? spoken : []) {
      const unclaimed = partsOf(old, field).filter(
        (one) => one && !isAmong(earlier, field, one) && !told.includes(one),
      );
      if (unclaimed.length > 0)
        result.doubtful.set(hex, [...new Set([...(result.doubtful.get(hex) ?? []), ...unclaimed])]);
      if (disowned?.has(hex)) earlier[field] = [...(earlier[field] ?? []), ...unclaimed.map(fingerprint)];
    }
    const { written, prints, corrected, full } = keyedHex({
      old,
      key,
      earlier,
      others: printsBy(old, (one) => !isReplaced(one)),
      supplied: spoken,
      open: open?.has(hex) ?? false,
      told,
    });
    const [terrain, painted] = [keying.land.get(hex), mapData.land.get(hex)];
    if (terrain && painted && isAmong(earlier, 'land', terrain)) land.set(hex, painted);
    prints.land = terrain ? [fingerprint(terrain)] : keys.has(hex) ? (earlier.land ?? []) : [];
    if (hex === first) prints.edition = [fingerprint(edition)];
    const lists = [
      ...Object.entries(old.imported ?? {}).filter(([label]) => !isReplaced(sourceAndField(label)[0])),
      ...Object.entries(prints).map(([field, list]) => [`${source}/${field}`, list] as const),
    ].filter(([, list]) => list.length > 0);
    if (lists.length > 0) written.imported = Object.fromEntries(lists);
    if (Object.keys(written).length > 0 || merged.has(hex)) merged.set(hex, written);
    if (corrected && keys.has(hex)) result.corrected.push(hex);
    if (full) result.full.push(hex);
  }
  return result;
}
