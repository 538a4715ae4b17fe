import { byId, type Campaign, inOrder, partyOf } from '../../model/campaign';
import { isBoat } from '../../model/creature';
import {
  CODE_FORMAT,
  type Link,
  type OwnChange,
  type SentChange,
  type SheetCode,
  type TableCode,
  unread,
} from '../../model/exchange';
import { FORMAT } from '../../model/facts';
import { filledIn } from '../../model/knownMap';
import { editInCode } from '../../model/upgrades/format2';
import { type Id, same } from '../../model/values';
import type { PublicDay, Table } from '../../model/view';
import { FRESH_DAY } from '../day/day';
import { difference } from '../engine/difference';
import { creatureOfKey, type Draft, dayOfKey, OWN_RESULT } from '../engine/draft';
import { merge } from './merge';
import { keepChange, settledKeys } from './ownChanges';
import { isOwn, weigh } from './weigh';

/** Marks a note that was shortened to make a table code fit. */
const SHORTENED = '…';

function told({ label, key, edits }: OwnChange, takesBack: boolean): Omit<SentChange, 'device' | 'n'> {
  if (!takesBack) return { label, edits, ...(key && { key }) };
  const opposite = edits.map((edit) => ({ ...edit, before: edit.after, after: edit.before })).reverse();
  return { label: `undoing ${label}`.slice(0, 200), edits: opposite, takesBack, ...(key && { key }) };
}

/** Numbers the changes made since the last showing. Those that were shown and then undone are sent their opposites. */
export function publish(campaign: Campaign, link: Link): Link {
  const live = inOrder(campaign.changes);
  const parted = link.shown.findIndex((change, index) => !same(change, live[index]));
  const common = parted < 0 ? link.shown.length : parted;
  const news = [
    ...link.shown
      .slice(common)
      .reverse()
      .map((change) => told(change, true)),
    ...live.slice(common).map((change) => told(change, false)),
  ];
  const last = link.sent.findLast(({ device }) => device === link.device)?.n ?? 0;
  return {
    ...link,
    shown: [...live],
    sent: [...link.sent, ...news.map((change, index) => ({ ...change, device: link.device, n: last + index + 1 }))],
  };
}

/** `link` has just been published. */
export function sheetCode({ about, seat }: Campaign, link: Link): SheetCode {
  const own = new Set(link.sent.map(({ device }) => device));
  return {
    kind: 'sheet',
    format: CODE_FORMAT,
    campaign: seat.table ? about.id : null,
    ruleset: about.ruleset,
    device: link.device,
    character: seat.character ?? '',
    release: FORMAT,
    read: Object.fromEntries(Object.entries(link.read).filter(([device]) => own.has(device))),
    changes: unread(link.sent, link.read).map(({ edits, ...change }) => ({
      ...change,
      edits: edits.flatMap(editInCode),
    })),
  };
}

/** Starts keeping changes for a GM, with the whole sheets as the first. */
export function offerSheet(draft: Draft): string {
  const { campaign } = draft;
  const records = (['creatures', 'items'] as const).flatMap((list) =>
    Object.values(campaign[list]).map((after) => ({ in: list, id: after.id, before: null, after })),
  );
  keepChange(draft, 'joining the table', records);
  const today = String(draft.party.day);
  for (const key of settledKeys(campaign)) if (dayOfKey(key) === today) keepChange(draft, 'joining the table', [], key);
  draft.change({ type: 'set', in: 'seat', set: { sharing: true } });
  return 'offering the sheet to a GM';
}

/** Why a table code cannot be taken by this campaign, if it cannot. A switch of GM's phone is for the player to confirm. */
export function faultInTable({ about, seat }: Campaign, link: Link, code: TableCode): string | null {
  const { id, name, ruleset } = code.view.table.campaign;
  if (seat.table && id !== about.id) return `That table code is from another campaign, ${name}.`;
  if (ruleset !== about.ruleset) return `That table code is from ${name}, which plays other rules than this sheet.`;
  if (code.gm !== link.gm || code.serial > link.serial) return null;
  return code.serial === link.serial
    ? 'You have scanned that table code already.'
    : 'That table code is older than the last one you scanned.';
}

/** The player's own part of the table. Their seat is kept on their own mount, or in a stand-in for the party's vehicle. */
function ownPart(campaign: Campaign, table: Table): Campaign {
  const creatures = table.creatures
    .filter((creature) => isOwn(creature, campaign.seat.character))
    .map((creature) => {
      const notes = campaign.creatures[creature.id]?.notes ?? '';
      return creature.notes.endsWith(SHORTENED) && notes.startsWith(creature.notes.slice(0, -1))
        ? { ...creature, notes }
        : creature;
    });
  const own = (id: Id): boolean => creatures.some((creature) => creature.id === id);
  const seats = Object.entries(table.party.seats).flatMap(([id, seat]) => {
    const vehicle = table.vehicles.find((other) => other.id === seat);
    const aboard = isBoat(vehicle) || vehicle?.kind === 'train';
    return own(id) ? [[id, own(seat) ? seat : aboard ? 'rowboat' : 'wagon']] : [];
  });
  const ledger: Campaign['ledger'] = {};
  for (const key of table.settled.filter((settled) => own(creatureOfKey(settled))))
    ledger[dayOfKey(key)] = { ...ledger[dayOfKey(key)], [key]: OWN_RESULT };
  const party = {
    ...partyOf(campaign),
    ...FRESH_DAY,
    ...table.party,
    seats: Object.fromEntries(seats),
    stoppedAt: table.party.awake,
  };
  return {
    ...campaign,
    about: { ...campaign.about, id: table.campaign.id, name: table.campaign.name },
    settings: { ...campaign.settings, ...table.settings },
    parties: { [party.id]: party },
    creatures: byId(creatures),
    items: byId(table.items.filter(({ owner }) => own(owner))),
    terrains: byId(table.terrains),
    ledger,
    dues: {},
    changes: {},
  };
}

function copyJournal(draft: Draft, journal: readonly PublicDay[], lastDay: number): void {
  // The GM may have undone days that this phone had reached.
  const today = draft.party.day;
  const undone = Array.from({ length: Math.min(30, Math.max(0, lastDay - today)) }, (_, ahead) => ({
    day: today + ahead + 1,
    cut: 0,
    lines: [],
  }));
  for (const { day, cut, lines } of [...journal, ...undone]) {
    draft.tell({ day, time: 0, topic: 'party', text: '', told: cut });
    for (const [index, line] of lines.entries()) draft.tell({ ...line, day, told: cut + index });
  }
}

/** Makes the campaign the GM's snapshot with the player's unread changes laid over it. `link` has just been published. */
export function takeTable(draft: Draft, link: Link, { read, view }: TableCode): string {
  const { before } = draft;
  const character = before.seat.character ?? '';
  const waiting = unread(link.sent, read);
  const taken = ownPart(before, view.table);
  const maps = view.table.maps.map((map) =>
    filledIn(
      map,
      before.seat.table?.maps.find(({ id }) => id === map.id),
    ),
  );
  for (const change of difference(before, taken, Object.keys(taken) as (keyof Campaign)[])) draft.change(change);
  // The snapshot lists only today's events, and the GM has been through the earlier days.
  const today = waiting.filter(({ key }) => !key || Number(dayOfKey(key)) >= view.table.party.day);
  merge(draft, weigh(draft.campaign, character, today), () => 'both');
  draft.change({
    type: 'set',
    in: 'seat',
    set: { table: { ...view.table, maps }, sharing: true, unread: waiting.map(({ label }) => label) },
  });
  copyJournal(draft, view.journal, partyOf(before).day);
  if (!draft.campaign.creatures[character]) {
    // The GM has removed the character. The sheet stays on this phone, ready to be brought back.
    for (const change of difference(draft.campaign, before, ['creatures', 'items'])) draft.change(change);
    offerSheet(draft);
  }
  return 'scanning the table code';
}

export function linkAfterScan(link: Link, { gm, serial, read }: TableCode): Link {
  return { ...link, gm, serial, read, shown: [] };
}
