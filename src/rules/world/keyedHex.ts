import { type Feature, type HexKey, MOST_FEATURES } from '../../model/map/hexKey';
import { LIMITS, same } from '../../model/values';
import { allParts, FIELDS, type Field, fingerprint, isAmong, type Prints, partsOf } from './fingerprints';

// One hex of a key, laid over what is written there.

export interface Overlay {
  old: HexKey;
  key: HexKey;
  /** What the key's last edition wrote here, and what other keys did. */
  earlier: Prints;
  others: Prints;
  /** The fields that this edition speaks for. */
  supplied: readonly Field[];
  /** The key plainly calls the hex public. */
  open: boolean;
  /** The words that the players know. */
  told: readonly string[];
}

export interface KeyedHex {
  /** Without fingerprints. */
  written: HexKey;
  prints: Prints;
  /** Words of the last edition are taken out. */
  corrected: boolean;
  /** There was no room for all of it. */
  full: boolean;
}

function isSame(a = '', b = ''): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function marksOf({ name, kind, sight, knownTo }: Partial<Feature>, open: boolean): string {
  return [name, kind, sight, knownTo, open].join('|');
}

/** What the last edition wrote in this field, and this one no longer has. What was told stays. */
function outdated({ old, key, earlier, others, supplied, told }: Overlay, field: Field): string[] {
  const fresh = new Set(partsOf(key, field));
  const stays = (part: string): boolean =>
    fresh.has(part) || isAmong(others, field, part) || (field === 'name' && told.includes(part));
  const parts = supplied.includes(field) ? partsOf(old, field) : [];
  return parts.filter((part) => part && isAmong(earlier, field, part) && !stays(part));
}

function printsOf(key: HexKey, field: Field): number[] {
  return [...new Set(partsOf(key, field).filter(Boolean).map(fingerprint))];
}

function mergedText(overlay: Overlay, field: 'text' | 'notes'): string {
  const { old, key, earlier } = overlay;
  if (same(printsOf(key, field), earlier[field])) return old[field] ?? '';
  const [had, fresh] = [partsOf(old, field), partsOf(key, field)];
  const [there, replaced] = [new Set(had), new Set([...outdated(overlay, field), ...fresh])];
  // A line that the GM has since reworded or deleted does not come back.
  const theirs = fresh.filter((line) => !line || there.has(line) || !isAmong(earlier, field, line));
  const own = had.filter((line) => !line || !replaced.has(line));
  const ownFirst = had.length > 0 && had[0] === own[0];
  return (ownFirst ? [own, theirs] : [theirs, own])
    .map((lines) => lines.join('\n').trim())
    .filter(Boolean)
    .join('\n');
}

function mergedPlaces(overlay: Overlay): Pick<HexKey, 'name' | 'knownTo' | 'features'> {
  const { old, key, earlier, open, told } = overlay;
  const [had, gone] = [old.features ?? [], outdated(overlay, 'features')];
  const oldName = outdated(overlay, 'name').length > 0 ? undefined : old.name;
  // Where the file has not changed its mind, any difference is the GM's doing.
  const isAsBefore = (part: Partial<Feature>): boolean => isAmong(earlier, 'marks', marksOf(part, open));
  const added = (key.features ?? []).filter(
    ({ name }) => !had.some((one) => isSame(one.name, name)) && !isAmong(earlier, 'features', name),
  );
  const dropped = had.filter(({ name }) => gone.includes(name) && !key.features?.some((one) => isSame(one.name, name)));
  const isHiddenName = had.some((one) => one.sight === 'hidden' && isSame(one.name, key.name));
  const isNewName = key.name !== undefined && !isSame(key.name, oldName) && !isAmong(earlier, 'name', key.name);
  const reveals = open && isHiddenName && !isAsBefore(key);
  // A hidden place whose spelling is corrected is still that place, even if its mark is now blank.
  const respelled = dropped.find((one) => one.sight === 'hidden');
  const stays = !open && respelled && isNewName && !isHiddenName && added.length === 0;
  if (stays && key.name) added.push({ kind: respelled.kind, sight: 'hidden', name: key.name });
  const features = had.flatMap((one): Feature[] => {
    const isTold = told.includes(one.name);
    if (one.sight === 'hidden' && isSame(one.name, key.name) && !reveals) return [one];
    // What was told stays told. Other words in its stead, even a respelling, have yet to be.
    if (dropped.includes(one)) return isTold ? [one] : [];
    const now = key.features?.find(({ name }) => isSame(name, one.name));
    if (!now) return one.sight === 'hidden' && isSame(one.name, key.name) && !isTold ? [] : [one];
    if (isAsBefore(now) || (isTold && now.sight === 'hidden')) return [one];
    const sight = one.sight === 'hidden' && !open ? 'hidden' : now.sight;
    const knownTo = one.knownTo ?? (sight === 'hidden' ? undefined : now.knownTo);
    return [{ name: now.name, kind: now.kind, sight, ...(knownTo && { knownTo }) }];
  });
  // A hidden place that comes back under other words is hidden still, unless the key says that it is not.
  const hiding = !open && respelled && !key.features?.some(({ sight }) => sight === 'hidden') && added.length === 1;
  const all = [
    ...features,
    ...added.map(({ name, kind, ...rest }): Feature => ({ name, kind, ...(hiding ? { sight: 'hidden' } : rest) })),
  ];
  const name = (reveals && (isNewName || !oldName)) || (isNewName && !isHiddenName && !stays) ? key.name : oldName;
  const isSecret = key.features?.some((one) => one.sight === 'hidden' && isSame(one.name, name) && !isAsBefore(one));
  if (!name || (isSecret && !told.includes(name))) return { features: all };
  // A mark goes with the very words that it was put on.
  const mark = isSame(name, key.name) && !isAsBefore(key) ? key.knownTo : undefined;
  return { name, knownTo: (isSame(name, old.name) ? old.knownTo : undefined) ?? mark, features: all };
}

/** A name that the GM gave or told stands, and the file's new one waits beside it as a feature. */
function besideTheName({ old, key, earlier, others, told }: Overlay): HexKey {
  const { name, knownTo, ...rest } = key;
  if (!name || !old.name || isSame(name, old.name) || isAmong(earlier, 'name', name)) return key;
  const isOwn = Object.keys(earlier).length > 0 && !isAmong(earlier, 'name', old.name);
  if (!isOwn && !told.includes(old.name) && !isAmong(others, 'name', old.name)) return key;
  if (key.features?.some((one) => one.name === name)) return rest;
  const place: Feature = { name, kind: 'other', sight: 'plain', ...(knownTo && { knownTo }) };
  return { ...rest, features: [place, ...(key.features ?? [])] };
}

export function keyedHex(given: Overlay): KeyedHex {
  const row = JSON.stringify([given.key, given.open]);
  if (isAmong(given.earlier, 'row', row)) {
    const [{ imported: _, ...written }, { edition: __, ...prints }] = [given.old, given.earlier];
    return { written, prints, corrected: false, full: false };
  }
  const overlay = { ...given, key: besideTheName(given) };
  const { old, key, earlier, supplied, open } = overlay;
  const { name, knownTo, features = [] } = mergedPlaces(overlay);
  const [text, notes] = [mergedText(overlay, 'text'), mergedText(overlay, 'notes')];
  const fits = (words: string, was?: string): string | undefined => (words.length > LIMITS.notes ? was : words);
  const fields = Object.entries({
    ...old,
    name,
    knownTo,
    text: fits(text, old.text),
    notes: fits(notes, old.notes),
    features: features.length > 0 && features.slice(0, MOST_FEATURES),
    imported: undefined,
  });
  const places = [...(key.name ? [key] : []), ...(key.features ?? [])];
  const prints = FIELDS.map((field) => [
    field,
    supplied.includes(field) ? printsOf(key, field) : (earlier[field] ?? []),
  ]);
  const marks = supplied.includes('features') ? places.map((one) => fingerprint(marksOf(one, open))) : earlier.marks;
  return {
    written: Object.fromEntries(fields.filter(([, value]) => value)),
    prints: {
      ...Object.fromEntries(prints),
      marks: marks ?? [],
      row: allParts(key).length > 0 ? [fingerprint(row)] : [],
    },
    corrected: FIELDS.some((field) => outdated(overlay, field).length > 0),
    full: features.length > MOST_FEATURES || Math.max(text.length, notes.length) > LIMITS.notes,
  };
}
