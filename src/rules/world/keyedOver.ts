import type { Hex } from '../../model/map/hex';
import { type Feature, type HexKey, MOST_FEATURES } from '../../model/map/hexKey';
import type { MapData } from '../../model/map/mapData';
import { LIMITS } from '../../model/values';
import { seededDice } from '../engine/dice';

// A key laid over a map. Each hex keeps fingerprints of what the last key wrote, which tells that from the GM's own words.

type Field = 'name' | 'text' | 'notes' | 'features';
const FIELDS: Field[] = ['name', 'text', 'notes', 'features'];
const hash = seededDice('key');

export interface Keying {
  land: MapData['land'];
  /** Every hex that has a row, even an empty one. */
  keys: MapData['keys'];
  /** The hexes that the key plainly calls public. */
  open?: ReadonlySet<Hex>;
  /** The hexes of another key that is being imported with this one. Neither corrects the other. */
  spared?: ReadonlySet<Hex>;
}

export interface Keyed {
  mapData: MapData;
  /** The hexes where words of an earlier key are taken out. */
  corrected: Hex[];
  /** The hexes with no room for all that the key has. */
  full: Hex[];
}

function partsOf(key: HexKey, field: Field): string[] {
  return field === 'features' ? (key.features ?? []).map(({ name }) => name) : (key[field]?.split('\n') ?? []);
}

function fingerprint(part: string): number {
  return hash(part, 2 ** 30, 0);
}

function wasImported({ imported }: HexKey, field: Field, part: string): boolean {
  return imported?.[field]?.includes(fingerprint(part)) ?? false;
}

function isSame(a = '', b = ''): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** What an earlier key wrote in this field, and this one no longer has. */
function outdated(old: HexKey, key: HexKey, field: Field): Set<string> {
  const fresh = new Set(partsOf(key, field));
  return new Set(partsOf(old, field).filter((part) => part && !fresh.has(part) && wasImported(old, field, part)));
}

function mergedText(old: HexKey, key: HexKey, field: 'text' | 'notes', gone: ReadonlySet<string>): string {
  const [had, fresh] = [partsOf(old, field), partsOf(key, field)];
  // A line that the GM has since reworded or deleted does not come back.
  const theirs = fresh.filter((line) => !line || had.includes(line) || !wasImported(old, field, line));
  const own = had.filter((line) => !line || (!gone.has(line) && !fresh.includes(line)));
  const ownFirst = had.length > 0 && had[0] === own[0];
  return (ownFirst ? [own, theirs] : [theirs, own])
    .map((lines) => lines.join('\n').trim())
    .filter(Boolean)
    .join('\n');
}

function mergedPlaces(
  old: HexKey,
  key: HexKey,
  gone: ReadonlySet<string>,
  open: boolean,
): Pick<HexKey, 'name' | 'features'> {
  const had = old.features ?? [];
  const added = (key.features ?? []).filter(
    ({ name }) => !had.some((one) => isSame(one.name, name)) && !wasImported(old, 'features', name),
  );
  const dropped = had.filter(({ name }) => gone.has(name) && !key.features?.some((one) => isSame(one.name, name)));
  const isHiddenName = had.some((one) => one.sight === 'hidden' && isSame(one.name, key.name));
  const isNewName = key.name !== undefined && !isSame(key.name, old.name) && !wasImported(old, 'name', key.name);
  // A hidden place whose spelling is corrected is still that place, even if its mark is now blank.
  const respelled = dropped.find((one) => one.sight === 'hidden');
  const stays = !open && respelled && isNewName && !isHiddenName && added.length === 0;
  if (stays && key.name) added.push({ kind: respelled.kind, sight: 'hidden', name: key.name });
  const features = had.flatMap((one): Feature[] => {
    const hides = one.sight === 'hidden' && !open;
    if (one.sight === 'hidden' && isSame(one.name, key.name)) return hides ? [one] : [];
    // What was told stays told. Other words in its stead, even a respelling, have yet to be.
    if (dropped.includes(one)) return one.knownTo === 'all' ? [one] : [];
    const now = key.features?.find(({ name }) => isSame(name, one.name)) ?? one;
    const sight = hides ? 'hidden' : now.sight;
    const knownTo = one.knownTo ?? (sight === 'hidden' ? undefined : now.knownTo);
    return [{ name: now.name, kind: now.kind, sight, ...(knownTo && { knownTo }) }];
  });
  // A hidden place that comes back under other words is hidden still, unless the key says that it is not.
  const hiding = !open && respelled && !key.features?.some(({ sight }) => sight === 'hidden') && added.length === 1;
  const all = [
    ...features,
    ...added.map(({ name, kind, ...rest }): Feature => ({ name, kind, ...(hiding ? { sight: 'hidden' } : rest) })),
  ];
  const takesName = key.name !== undefined && (open || !(isHiddenName || stays));
  const name = takesName && (isNewName || !old.name) ? key.name : old.name;
  const isSecret = key.features?.some((one) => one.sight === 'hidden' && isSame(one.name, name));
  return { name: isSecret ? undefined : name, features: all };
}

/** A mark goes with the very words that it was put on. */
function markOfName(name: string, old: HexKey, key: HexKey): HexKey['knownTo'] {
  return (isSame(name, old.name) ? old.knownTo : undefined) ?? (isSame(name, key.name) ? key.knownTo : undefined);
}

function placesOf(key: HexKey): string[] {
  return [...partsOf(key, 'name'), ...partsOf(key, 'features')];
}

/** The hexes with no row now, whose place an earlier key put there and this one puts somewhere new. */
function vacated({ keys: old }: MapData, keys: Keying['keys']): Hex[] {
  const where = (all: MapData['keys']): Map<string, Hex | null> => {
    const hexes = new Map<string, Hex | null>();
    // A name that is in two hexes, such as "Village", says nothing of moving.
    for (const [hex, key] of all)
      for (const name of new Set(placesOf(key))) hexes.set(name, hexes.has(name) ? null : hex);
    return hexes;
  };
  const [was, now] = [where(old), where(keys)];
  return [...old]
    .filter(
      ([hex, key]) =>
        !keys.has(hex) &&
        placesOf(key).some(
          (name) =>
            was.get(name) === hex &&
            typeof now.get(name) === 'number' &&
            (wasImported(key, 'name', name) || wasImported(key, 'features', name)),
        ),
    )
    .map(([hex]) => hex);
}

/** With `correcting`, the key takes the place of an earlier one's words. What was found or written in play is kept. */
export function keyedOver(mapData: MapData, { land, keys, open, spared }: Keying, correcting = true): Keyed {
  const all = [...keys.values()];
  // A key with no notes at all says nothing of the notes of another.
  const supplied = FIELDS.filter((field) => all.some((key) => key[field] || (field === 'features' && key.name)));
  const merged = new Map(mapData.keys);
  const [corrected, full]: [Hex[], Hex[]] = [[], []];
  const emptied = vacated(mapData, keys).map((hex): [Hex, HexKey] => [hex, {}]);
  for (const [hex, key] of [...keys, ...emptied]) {
    const old = merged.get(hex) ?? {};
    const replaces = (field: Field): boolean => correcting && !spared?.has(hex) && supplied.includes(field);
    const gone = (field: Field): Set<string> => (replaces(field) ? outdated(old, key, field) : new Set());
    const named = gone('name').size > 0 ? { ...old, name: undefined } : old;
    const { name, features = [] } = mergedPlaces(named, key, gone('features'), open?.has(hex) ?? false);
    const [text, notes] = [mergedText(old, key, 'text', gone('text')), mergedText(old, key, 'notes', gone('notes'))];
    const prints = FIELDS.map((field) => {
      const earlier = replaces(field) ? [] : (old.imported?.[field] ?? []);
      return [field, [...new Set([...earlier, ...partsOf(key, field).filter(Boolean).map(fingerprint)])]] as const;
    }).filter(([, parts]) => parts.length > 0);
    const fits = (words: string, was?: string): string | undefined => (words.length > LIMITS.notes ? was : words);
    const fields = Object.entries({
      ...old,
      name,
      knownTo: name && markOfName(name, old, key),
      text: fits(text, old.text),
      notes: fits(notes, old.notes),
      features: features.length > 0 && features.slice(0, MOST_FEATURES),
      imported: prints.length > 0 && Object.fromEntries(prints),
    }).filter(([, value]) => value);
    if (fields.length > 0 || merged.has(hex)) merged.set(hex, Object.fromEntries(fields));
    if (FIELDS.some((field) => gone(field).size > 0)) corrected.push(hex);
    if (features.length > MOST_FEATURES || Math.max(text.length, notes.length) > LIMITS.notes) full.push(hex);
  }
  return { mapData: { ...mapData, land: new Map([...mapData.land, ...land]), keys: merged }, corrected, full };
}
