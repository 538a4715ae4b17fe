import { type Campaign, inOrder, itemsOf, type Scene } from '../../model/campaign';
import { CODE_FORMAT, type Link, type SheetCode, unread } from '../../model/exchange/codes';
import { LIMITS, same } from '../../model/values';
import { creatureOfKey, type Draft } from '../engine/draft';
import { doDeed, joining } from '../sheets/deeds';
import { momentNow } from '../sheets/moments';

/** Numbers the actions since the last showing. For one that was shown and then undone, it sends word of that. */
export function publish(campaign: Campaign, link: Link): Link {
  const live = inOrder(campaign.deeds);
  // Those that the last scan handed over are remembered, in case the scan is undone.
  const handed = link.shown.filter(({ order }) => order <= campaign.player.handed);
  const shown = link.shown.slice(handed.length);
  const parted = shown.findIndex((action, index) => !same(action, live[index]));
  const common = parted < 0 ? shown.length : parted;
  const undone = shown.slice(common).map(({ label = '', deeds }) => ({
    label: `undoing ${label}`.slice(0, LIMITS.row),
    deeds: [],
    takesBack: deeds.flatMap(({ id }) => id ?? []),
  }));
  const news = [...undone.reverse(), ...live.slice(common).map(({ label = '', deeds }) => ({ label, deeds }))];
  const last = link.sent.findLast(({ device }) => device === link.device)?.n ?? 0;
  return {
    ...link,
    shown: [...handed, ...live],
    sent: [...link.sent, ...news.map((action, index) => ({ ...action, device: link.device, n: last + index + 1 }))],
  };
}

/** `link` has just been published. */
export function sheetCode(scene: Scene, link: Link): SheetCode {
  const { about, player } = scene;
  const own = new Set(link.sent.map(({ device }) => device));
  return {
    kind: 'sheet',
    format: CODE_FORMAT,
    campaign: player.table ? about.id : null,
    ruleset: about.ruleset,
    device: link.device,
    character: player.character ?? '',
    at: momentNow(scene),
    ...(player.table && { daysAhead: player.daysAhead ?? 0 }),
    read: Object.fromEntries(Object.entries(link.read).filter(([device]) => own.has(device))),
    changes: unread(link.sent, link.read),
  };
}

/** Starts keeping deeds for a GM, with the whole sheets as the first, and then the rolls that today has had. */
export function offerSheet(draft: Draft): string {
  const { scene, group } = draft;
  for (const creature of inOrder(scene.creatures)) doDeed(draft, joining(scene, creature, itemsOf(scene, creature.id)));
  for (const key of Object.keys(scene.ledger[group.day] ?? {}))
    if (scene.creatures[creatureOfKey(key)]) doDeed(draft, { does: 'nothing', sheet: creatureOfKey(key), key });
  draft.set('player', { sharing: true });
  return 'offering the sheet to a GM';
}
