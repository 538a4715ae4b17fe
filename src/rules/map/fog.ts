import type { Campaign } from '../../model/campaign';
import { inOrder } from '../../model/campaign';
import { type Hex, isOn, neighbours, sideTo } from '../../model/hex';
import { type HexKey, SETTLEMENTS } from '../../model/hexKey';
import { CAMPED, ENTERED, EXPLORED, SEEN, TRAIL } from '../../model/map';
import { whereabouts } from '../../model/mapLayers';
import type { Draft, Telling } from '../engine/draft';
import { mark } from './cells';
import { imagineHere } from './imagined';

/** Adds to what the players know. While they are secretly lost it is withheld, until they are told (F9). */
export function reveal(draft: Draft, found: readonly (readonly [Hex, number])[]): void {
  const where = draft.records && whereabouts(draft.campaign);
  if (!where) return;
  const { adrift } = draft.party;
  const news = new Map<Hex, number>();
  for (const [hex, bits] of found) {
    const had = news.get(hex) ?? (adrift ? adrift.withheld[hex] : where.fog(hex)) ?? 0;
    if ((had | bits) !== had && isOn(where.map.grid, hex)) news.set(hex, had | bits);
  }
  const here = found.reduce((all, [hex, bits]) => all | (hex === where.hex ? bits & (CAMPED | EXPLORED) : 0), 0);
  if (adrift)
    draft.setParty({
      adrift: { ...imagineHere(adrift, here), withheld: { ...adrift.withheld, ...Object.fromEntries(news) } },
    });
  else mark(draft, 'fog', where.map.id, news);
}

const MOST_UNTOLD = 100;

/** A secretly lost party has not seen what is really there, as far as the players know. */
export function tellOfPlace(draft: Draft, text: string, more: Partial<Telling> = {}): void {
  const sentence = /[.!?]$/.test(text) ? text : `${text}.`;
  draft.tell({ topic: 'place', text: sentence, rules: ['F5'], ...more, ...(draft.party.astray && { only: 'gm' }) });
  const { astray, untold } = draft.party;
  if (astray && !text.startsWith('Nothing'))
    draft.setParty({
      untold: [...untold, { text: sentence, ...(more.place && { place: more.place }) }].slice(-MOST_UNTOLD),
    });
}

/** A hex's name, and what is in plain sight there. */
export function inSight({ name, features = [] }: HexKey): string {
  const seen = features.flatMap((feature) => (feature.sight === 'hidden' || feature.name === name ? [] : feature.name));
  return [name, seen.join('; ')].filter(Boolean).join(': ');
}

/** Entering a hex shows what is in plain sight there, and its neighbours' terrain. */
export function lookAround(draft: Draft, from: Hex | null): void {
  const where = draft.records && whereabouts(draft.campaign);
  if (!where) return;
  const { hex } = where;
  const key = where.key(hex) ?? {};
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
  const { at } = draft.party;
  if (at) reveal(draft, [[at.hex, CAMPED]]);
}

/** A settlement, or a hex with something to read, is worth stopping at the first time; a hex where something was left, always. */
export function callsForGm(campaign: Campaign, hex: Hex | undefined): boolean {
  const where = whereabouts(campaign);
  if (!where || hex === undefined) return false;
  if (inOrder(campaign.leftBehind).some(({ at }) => at?.map === where.map.id && at.hex === hex)) return true;
  if ((where.fog(hex) ?? 0) & ENTERED) return false;
  const { text, notes, features = [] } = where.key(hex) ?? {};
  const settled = features.some(({ kind, sight }) => sight !== 'hidden' && SETTLEMENTS.some((one) => one === kind));
  return settled || Boolean(notes || text);
}
