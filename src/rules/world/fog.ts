import { groupOf, inOrder, type Scene } from '../../model/campaign';
import { type Hex, isOn, neighbours, sideTo } from '../../model/map/hex';
import { inSight, isGms, SETTLEMENTS } from '../../model/map/hexKey';
import { CAMPED, ENTERED, EXPLORED, FOG, SEEN, TRAIL } from '../../model/map/map';
import { whereabouts } from '../../model/map/mapLayers';
import type { Draft, Telling } from '../engine/draft';
import { mark } from './cells';
import { imagineHere } from './imagined';

/** Adds to what the players know. While they are secretly lost it is withheld, until they are told (F9). */
export function reveal(draft: Draft, found: readonly (readonly [Hex, number])[]): void {
  const where = draft.records && whereabouts(draft.scene);
  if (!where) return;
  const { adrift } = draft.group;
  const news = new Map<Hex, number>();
  for (const [hex, bits] of found) {
    const had = news.get(hex) ?? (adrift ? adrift.withheld[hex] : where.fog(hex)) ?? 0;
    if ((had | bits) !== had && isOn(where.map.grid, hex)) news.set(hex, had | bits);
  }
  const here = found.reduce((all, [hex, bits]) => all | (hex === where.hex ? bits & (CAMPED | EXPLORED) : 0), 0);
  if (adrift)
    draft.setGroup({
      adrift: { ...imagineHere(adrift, here), withheld: { ...adrift.withheld, ...Object.fromEntries(news) } },
    });
  else mark(draft, 'fog', where.map.id, news);
}

const MOST_UNTOLD = 100;

/** A secretly lost party has not seen what is really there, as far as the players know. */
export function tellOfNothing(draft: Draft, text: string, more: Partial<Telling> = {}): void {
  draft.tell({ topic: 'place', text, rules: ['F5'], ...more, ...(draft.group.astray && { knownTo: 'gm' }) });
}

const sentence = (words: string): string => (/[.!?]$/.test(words) ? words : `${words}.`);

/** What the GM chooses to tell of the party's surroundings is told at once, lost or not. */
export function tellAloud(draft: Draft, words: string, more: Partial<Telling> = {}): void {
  draft.tell({ topic: 'place', text: sentence(words), rules: ['F5'], ...more });
}

/** A secretly lost party maps what it is told of a hex from where it thinks it is (F9). */
export function mapAsBelieved(draft: Draft, hex: Hex, words: string[]): void {
  const { adrift, at } = draft.group;
  if (!adrift || !at || words.length === 0) return;
  const believed = (adrift.believed.at(-1) as Hex) + hex - at.hex;
  const heard = [...(adrift.heard ?? []), { hex, believed, words }].slice(-MOST_UNTOLD);
  if (adrift.imagined?.[believed] || hex === at.hex) draft.setGroup({ adrift: { ...adrift, heard } });
}

/** Unlike a blank, this is worth telling a lost party once it knows where it is. */
export function tellOfPlace(draft: Draft, words: string, more: Partial<Telling> = {}): void {
  const text = sentence(words);
  tellOfNothing(draft, text, more);
  const { astray, untold } = draft.group;
  const { place, topic, meaning } = more;
  const line = {
    text,
    ...(place && { place }),
    ...(topic === 'find' && { topic }),
    ...(meaning?.kind === 'found' && { meaning }),
  };
  if (astray) draft.setGroup({ untold: [...untold, line].slice(-MOST_UNTOLD) });
}

/** Entering a hex shows what is the players' to see there, and its neighbours' terrain. */
export function lookAround(draft: Draft, from: Hex | null): void {
  const where = draft.records && whereabouts(draft.scene);
  if (!where) return;
  const { hex } = where;
  const all = where.key(hex) ?? {};
  const key = { name: isGms(all) ? undefined : all.name, features: all.features?.filter((one) => !isGms(one)) };
  if (inSight(key)) tellOfPlace(draft, inSight(key), key.name ? { place: key.name } : {});
  const trail =
    from === null
      ? []
      : ([
          [from, hex],
          [hex, from],
        ] as const);
  reveal(draft, [
    [hex, SEEN | ENTERED],
    ...neighbours(hex).map((next) => [next, SEEN] as const),
    ...trail.map(([end, other]) => [end, 1 << (TRAIL + sideTo(end, other))] as const),
  ]);
}

export function markCamp(draft: Draft): void {
  const { at } = draft.group;
  if (at) reveal(draft, [[at.hex, CAMPED]]);
}

/** A settlement, or a hex with something to read or tell, is worth stopping at the first time; a hex with another group or something left, always. */
export function callsForGm(scene: Scene, hex: Hex | undefined): boolean {
  const where = whereabouts(scene);
  if (!where || hex === undefined) return false;
  const others = inOrder(scene.groups).filter((group) => group !== groupOf(scene));
  if (others.some(({ at }) => at?.map === where.map.id && at.hex === hex)) return true;
  if ((where.fog(hex) ?? 0) & ENTERED) return false;
  const key = where.key(hex) ?? {};
  const { text, notes, features = [] } = key;
  const untold = (key.name && isGms(key)) || features.some((one) => one.sight !== 'hidden' && isGms(one));
  const settled = features.some(({ kind, sight }) => sight !== 'hidden' && SETTLEMENTS.some((one) => one === kind));
  return settled || Boolean(notes || text || untold);
}

export const FOGS = { unseen: 0, seen: SEEN, entered: SEEN | ENTERED, explored: FOG } as const;
export type FogLevel = keyof typeof FOGS;

export function fogLevel(fog = 0): FogLevel {
  return fog & EXPLORED ? 'explored' : fog & ENTERED ? 'entered' : fog & SEEN ? 'seen' : 'unseen';
}
