// Telling the players of a place, changing the words, and taking them back (C15).

import type * as v from 'valibot';
import { groupOf, placeTag, type Scene } from '../../model/campaign';
import { quotesAny } from '../../model/journal/reading';
import type { KnownTo } from '../../model/knownTo';
import { hexNumber } from '../../model/map/hex';
import { type Feature, type HexKey, inSight, isGms, wordsOf } from '../../model/map/hexKey';
import { ENTERED, EXPLORED, type Place, SEEN } from '../../model/map/map';
import { knownKey, layersOf } from '../../model/map/mapLayers';
import { dueSchema } from '../../model/party/due';
import { LIMITS, same } from '../../model/values';
import type { Draft } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { dueOf } from '../engine/dues';
import { mark } from './cells';
import { mapAsBelieved, reveal, tellAloud, tellOfPlace } from './fog';

const FoundSchema = dueSchema('found', {});
type FoundDue = v.InferOutput<typeof FoundSchema>;

/** A search has turned up hidden locations, and the players are yet to hear. */
export const found: DueKind<FoundDue> = {
  name: 'found',
  schema: FoundSchema,
  fillsScreen: true,
  step: () => ({ label: 'Tell the players', command: { type: 'report', tell: true } }),
};

/** A place's name, or one of its features by its index. */
export type Part = 'name' | number;

/** What is written of a hex, or with null of where the party is without a map. */
export function keyAt(scene: Scene, place: Place | null): HexKey {
  const map = scene.maps[place?.map ?? ''];
  return (place ? map && layersOf(scene, map).key(place.hex) : scene.spots[groupOf(scene).spot ?? '']) ?? {};
}

function partsWhere({ features = [] }: HexKey, test: (feature: Feature) => boolean): number[] {
  return features.flatMap((feature, index) => (test(feature) ? index : []));
}

/** The name and what is in plain sight: those that are the GM's still, or with `told` the others. */
export function plainParts(key: HexKey, told: boolean): Part[] {
  const name: Part[] = key.name && isGms(key) !== told ? ['name'] : [];
  return [...name, ...partsWhere(key, (one) => one.sight !== 'hidden' && isGms(one) !== told)];
}

export function hiddenParts(key: HexKey): number[] {
  return partsWhere(key, ({ sight, knownTo }) => sight === 'hidden' && knownTo !== 'all');
}

export function onlyParts({ name, features = [] }: HexKey, parts: readonly Part[]): HexKey {
  return { ...(parts.includes('name') && { name }), features: features.filter((_, index) => parts.includes(index)) };
}

/** So that nothing told in a hex shows a secretly lost party where it really is (F9). */
export function keepBearings(draft: Draft, { map, hex }: Place): void {
  const [{ adrift, at }, drawn] = [draft.group, draft.scene.maps[map]];
  if (!adrift || !drawn || at?.map !== map || adrift.knew?.[hex]) return;
  const { key, fog } = layersOf(draft.scene, drawn);
  const knew = wordsOf(knownKey(key(hex) ?? {}, fog(hex) ?? 0));
  draft.setGroup({ adrift: { ...adrift, knew: { ...adrift.knew, [hex]: knew } } });
}

function rewrite(draft: Draft, place: Place | null, key: HexKey): void {
  const spot = draft.scene.spots[draft.group.spot ?? ''];
  if (place) {
    keepBearings(draft, place);
    mark(draft, 'keys', place.map, [[place.hex, key]]);
  } else if (spot) draft.put('spots', { ...spot, name: '', ...key });
}

export function markParts(draft: Draft, place: Place | null, parts: readonly Part[], knownTo: KnownTo): void {
  const key = keyAt(draft.scene, place);
  const features = key.features?.map((one, index) => (parts.includes(index) ? { ...one, knownTo } : one));
  if (parts.length > 0)
    rewrite(draft, place, { ...key, ...(parts.includes('name') && { knownTo }), ...(features && { features }) });
}

function writeUp(draft: Draft, place: Place | null, told: HexKey): void {
  const map = draft.scene.maps[place?.map ?? ''];
  const finds = told.features?.filter(({ sight }) => sight === 'hidden').map(({ name }) => name) ?? [];
  if (place && map && !same(place, draft.group.at)) {
    const words = [inSight(told), ...finds].filter(Boolean).join('; ');
    tellOfPlace(draft, `In ${hexNumber(map.grid, place.hex)}: ${words}`);
    if (draft.group.at?.map === map.id) reveal(draft, [[place.hex, SEEN]]);
    else mark(draft, 'fog', map.id, [[place.hex, (layersOf(draft.scene, map).fog(place.hex) ?? 0) | SEEN]]);
    return;
  }
  if (inSight(told)) tellAloud(draft, inSight(told), told.name ? { place: told.name } : {});
  const what = finds.join('; ');
  if (finds.length > 0)
    tellAloud(draft, `Found: ${what}`, {
      ...placeTag(draft.scene),
      topic: 'find',
      meaning: { kind: 'found', what },
    });
  if (!place) return;
  mapAsBelieved(draft, place.hex, wordsOf(told));
  reveal(draft, [[place.hex, SEEN | ENTERED]]);
}

export function tellParts(draft: Draft, place: Place | null, parts: readonly Part[]): string {
  const key = keyAt(draft.scene, place);
  const fresh = parts.filter((part) => (part === 'name' ? key : key.features?.[part])?.knownTo !== 'all');
  const told = onlyParts(key, fresh);
  if (wordsOf(told).length === 0) return draft.reject('There is nothing more to tell.');
  markParts(draft, place, fresh, 'all');
  writeUp(draft, place, told);
  // A search whose finds were told one by one has no more to report.
  const search = same(place, draft.group.at) && dueOf(draft.scene, found);
  if (place && search && hiddenParts(keyAt(draft.scene, place)).length === 0) {
    draft.clear(search);
    reveal(draft, [[place.hex, EXPLORED]]);
  }
  return 'telling the players';
}

function unsay(draft: Draft, words: string[]): void {
  const untold = draft.group.untold.filter((line) => !quotesAny(line, words));
  if (untold.length < draft.group.untold.length) draft.setGroup({ untold });
  draft.tell({ topic: 'override', text: `Taken back: ${words.join('; ')}`, knownTo: 'gm', unsaid: words });
}

export function takeBack(draft: Draft, place: Place | null, parts: readonly Part[]): string {
  const words = wordsOf(onlyParts(keyAt(draft.scene, place), parts));
  if (words.length === 0) return draft.reject('There is nothing to take back.');
  markParts(draft, place, parts, 'gm');
  unsay(draft, words);
  return 'taking it back';
}

/**
 * Changes words wherever the place has them. The old ones go to the GM's notes, so that nothing is lost. With no new
 * ones, a name is taken off and a feature is hidden.
 */
export function reword(draft: Draft, place: Place | null, old: string, words: string): string {
  const { name, ...key } = keyAt(draft.scene, place);
  const parts = [...(name === old ? ['name' as const] : []), ...partsWhere(key, (one) => one.name === old)];
  if (parts.length === 0) return draft.reject('Those words have been changed since.');
  const label = 'the change of words';
  if (words === old) return label;
  const features = key.features?.map((one): Feature => {
    if (one.name !== old) return one;
    return words ? { ...one, name: words } : { ...one, sight: 'hidden', knownTo: 'gm' };
  });
  const isKept = !words && parts.some((part) => part !== 'name');
  const notes = isKept || key.notes?.includes(old) ? key.notes : [key.notes, old].filter(Boolean).join('\n');
  if (notes && notes.length > LIMITS.notes) return draft.reject('The notes are too full to keep the old words.');
  const named = name === old ? words : name;
  const changed = { ...key, ...(named && { name: named }), ...(features && { features }), ...(notes && { notes }) };
  rewrite(draft, place, changed);
  const told = parts.filter((part) => (part === 'name' ? key : key.features?.[part])?.knownTo === 'all');
  if (parts.some((part) => !isGms(part === 'name' ? key : (key.features?.[part] ?? {})))) unsay(draft, [old]);
  if (words && told.length > 0) writeUp(draft, place, onlyParts(changed, told));
  return label;
}
