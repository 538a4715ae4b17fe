import type { Campaign } from '../../model/campaign';
import { inOrder } from '../../model/campaign';
import { type Hex, isOn, neighbours, sideTo } from '../../model/hex';
import { type HexKey, SETTLEMENTS } from '../../model/hexKey';
import { CAMPED, ENTERED, EXPLORED, SEEN, TRAIL } from '../../model/map';
import { whereabouts } from '../../model/mapLayers';
import type { Draft } from '../engine/draft';
import { mark } from './cells';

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
  if (adrift) draft.setParty({ adrift: { ...adrift, withheld: { ...adrift.withheld, ...Object.fromEntries(news) } } });
  else mark(draft, 'fog', where.map.id, news);
}

function tellOf(draft: Draft, text: string): void {
  draft.tell({ topic: 'place', text, rules: ['F5'], ...(draft.party.astray && { only: 'gm' }) });
}

function described({ name, features = [] }: HexKey): string {
  const seen = features.flatMap((feature) => (feature.sight === 'hidden' || feature.name === name ? [] : feature.name));
  return [name, seen.join('; ')].filter(Boolean).join(': ');
}

/** Entering a hex shows what is in plain sight there, and its neighbours' terrain. */
export function lookAround(draft: Draft, from: Hex | null): void {
  const where = draft.records && whereabouts(draft.campaign);
  if (!where) return;
  const { hex } = where;
  const text = described(where.key(hex) ?? {});
  if (text) tellOf(draft, /[.!?]$/.test(text) ? text : `${text}.`);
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

/** Exploring or searching reveals all of a hex's hidden locations (F4, S23). */
export function uncover(draft: Draft): void {
  const where = whereabouts(draft.campaign);
  if (!where) return;
  const hidden = (where.key(where.hex)?.features ?? []).filter(({ sight }) => sight === 'hidden');
  tellOf(draft, hidden.length > 0 ? `Found: ${hidden.map(({ name }) => name).join('; ')}.` : 'Nothing is hidden here.');
  reveal(draft, [[where.hex, SEEN | ENTERED | EXPLORED]]);
}

export function markCamp(draft: Draft): void {
  const { at } = draft.party;
  if (at) reveal(draft, [[at.hex, CAMPED]]);
}

/** A settlement, or a hex with the GM's notes, is worth stopping at the first time; a hex where something was left, always. */
export function callsForGm(campaign: Campaign, hex: Hex | undefined): boolean {
  const where = whereabouts(campaign);
  if (!where || hex === undefined) return false;
  if (inOrder(campaign.leftBehind).some(({ at }) => at?.map === where.map.id && at.hex === hex)) return true;
  if ((where.fog(hex) ?? 0) & ENTERED) return false;
  const { notes, features = [] } = where.key(hex) ?? {};
  const settled = features.some(({ kind, sight }) => sight !== 'hidden' && SETTLEMENTS.some((one) => one === kind));
  return settled || Boolean(notes);
}
