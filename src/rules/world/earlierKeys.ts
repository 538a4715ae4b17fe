import { type HexKey, wordsOf } from '../../model/map/hexKey';
import type { MapData } from '../../model/map/mapData';
import {
  allParts,
  FIELDS,
  type Field,
  fingerprint,
  type Prints,
  partsOf,
  printsBy,
  sourceAndField,
} from './fingerprints';

// Which of the keys on a map a file is a new edition of. Files get renamed, so their words count for more than their names.

type Keys = MapData['keys'];

export interface Earlier {
  /** What this key's fingerprints are filed under. */
  source: string;
  /** The keys that it takes the place of. */
  replaced: ReadonlySet<string>;
  /** Those of them that it is the whole of, so that a hex which it lacks was deleted. */
  whole: ReadonlySet<string>;
  sameName: boolean;
}

interface Likeness {
  hexes: number;
  sharedHexes: number;
  parts: number;
  sharedParts: number;
}

const MOST_COMPARED = 60;
const MOST_LETTERS = 400;

function likenesses(old: Keys, keys: Keys): Map<string, Likeness> {
  const printed = (key: HexKey = {}): number[] => allParts(key).map(fingerprint);
  const names = new Set([...keys.values()].flatMap(wordsOf).map(fingerprint));
  const all = new Map<string, Likeness>();
  for (const [hex, key] of old) {
    const here = new Set(printed(keys.get(hex)));
    for (const source of new Set(Object.keys(key.imported ?? {}).map((label) => sourceAndField(label)[0]))) {
      const prints = printsBy(key, (one) => one === source);
      const parts = FIELDS.flatMap((field) => prints[field] ?? []);
      const one = all.get(source) ?? { hexes: 0, sharedHexes: 0, parts: 0, sharedParts: 0 };
      all.set(source, one);
      one.hexes++;
      one.sharedHexes += Number(keys.has(hex));
      one.parts += parts.length;
      one.sharedParts += parts.filter((part) => here.has(part)).length;
      // A place whose number is corrected is the same place, though it says little of a key that has many.
      if (!keys.has(hex) && parts.some((part) => names.has(part))) one.sharedParts += 1 / old.size / 2;
    }
  }
  return all;
}

/** `apart` are the keys that it is known not to be. With null, it is none of them. */
export function earlierKeys(old: Keys, keys: Keys, name: string, apart: ReadonlySet<string> | null): Earlier {
  const all = likenesses(old, keys);
  const named = fingerprint(name).toString(36);
  const isNamed = (source: string): boolean => name !== '' && source.split('.')[0] === named;
  const near = [...all]
    .filter(([source, one]) => apart && !apart.has(source) && one.sharedHexes + one.sharedParts > 0)
    .sort(
      ([a, one], [b, other]) =>
        other.sharedParts - one.sharedParts ||
        Number(isNamed(b)) - Number(isNamed(a)) ||
        other.sharedHexes - one.sharedHexes,
    );
  const replaced = near.filter(([source, one], at) => at === 0 || source === '' || one.sharedParts * 2 > one.parts);
  const whole = replaced.filter(([source, { hexes, sharedHexes, sharedParts }]) =>
    isNamed(source) ? sharedHexes * 2 >= hexes || sharedParts >= 1 : sharedHexes * 2 > hexes && sharedParts >= 1,
  );
  let unused = named;
  for (let n = 1; all.has(unused) || apart?.has(unused); n++) unused = `${named}.${n}`;
  const source = replaced.find(([one]) => one)?.[0] ?? unused;
  const sources = (some: typeof near): Set<string> => new Set(some.map(([one]) => one));
  return { source, replaced: sources(replaced), whole: sources(whole), sameName: all.has(source) && isNamed(source) };
}

function letterPairs(words: string): Set<string> {
  const text = words.slice(0, MOST_LETTERS).toLowerCase();
  return new Set(Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2)));
}

function resembles(a: string, b: string): boolean {
  const [one, other] = [letterPairs(a), letterPairs(b)];
  return [...one].filter((pair) => other.has(pair)).length * 2 > 0.6 * (one.size + other.size);
}

/**
 * Whether the hexes with no fingerprints were mostly written by this key, before fingerprints were kept. Its prose
 * decides, if it has any, since a map's own labels share its names.
 */
export function wroteUnmarked(old: Keys, keys: Keys): boolean {
  const hasProse = [...keys.values()].some(({ text, notes }) => text || notes);
  const telling = (key: HexKey = {}): string[] =>
    (hasProse ? allParts({ text: key.text, notes: key.notes }) : wordsOf(key)).slice(0, MOST_COMPARED);
  const pairs = [...old]
    .flatMap(([hex, key]) => (key.imported ? [] : { had: telling(key), fresh: telling(keys.get(hex)) }))
    .filter(({ had, fresh }) => had.length > 0 && fresh.length > 0);
  const alike = pairs.filter(({ had, fresh }) =>
    had.some((part) => fresh.some((one) => one === part || resembles(one, part))),
  );
  return alike.length > 0 && alike.length * 2 >= pairs.length;
}

/**
 * The fingerprints that such a hex would have had. A part was the key's if the file has it, or a new one like it, or a
 * new first line in its stead: play adds at the end. A line that the GM has added to is theirs, and stands for the file's.
 */
export function guessedPrints(old: HexKey, key: HexKey): Prints {
  const guess = (field: Field): string[] => {
    const [had, fresh] = [partsOf(old, field), partsOf(key, field)];
    const added = fresh.filter((part) => part && !had.includes(part));
    const extended = field === 'name' ? [] : added.filter((part) => had.some((one) => one.startsWith(`${part} `)));
    const others = added.filter((part) => !extended.includes(part)).slice(0, MOST_COMPARED);
    const isFirstNew = field !== 'features' && others.length > 0 && others[0] === fresh[0];
    const theirs = had.filter(
      (part, at) =>
        fresh.includes(part) ||
        (!extended.some((one) => part.startsWith(one)) &&
          ((at === 0 && isFirstNew) || (at < MOST_COMPARED && others.some((one) => resembles(one, part))))),
    );
    return [...theirs, ...extended];
  };
  return Object.fromEntries(FIELDS.map((field) => [field, guess(field).map(fingerprint)]));
}
