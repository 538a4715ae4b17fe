import { byId, type Campaign, inOrder, partyOf } from '../../model/campaign';
import type { Seat } from '../../model/exchange/codes';
import {
  CODE_FORMAT,
  type Link,
  type OwnChange,
  type SentChange,
  type SheetCode,
  type TableCode,
  unread,
} from '../../model/exchange/codes';
import type { PublicDay, Table } from '../../model/exchange/view';
import { FORMAT } from '../../model/log/facts';
import { filledIn } from '../../model/map/knownMap';
import { isBoat } from '../../model/party/creature';
import { creatureOf } from '../../model/party/due';
import { editsInCode } from '../../model/upgrades/format2';
import { type Id, same } from '../../model/values';
import { FRESH_DAY } from '../day/day';
import { creatureOfKey, type Draft, dayOfKey, OWN_RESULT } from '../engine/draft';
import { stateOf } from '../history/replay';
import { merge } from './merge';
import { besidesEvents, brought, haveEvents, layOver, netEvents, shifted } from './mergeEvents';
import { keepChange, settledKeys } from './ownChanges';
import { isOwn, weigh } from './weigh';

/** Marks a note that was shortened to make a table code fit. */
const SHORTENED = '…';

function told({ label, key, edits, events }: OwnChange, takesBack: boolean): Omit<SentChange, 'device' | 'n'> {
  if (!takesBack) return { label, edits, ...(events && { events }), ...(key && { key }) };
  const opposite = edits.map((edit) => ({ ...edit, before: edit.after, after: edit.before })).reverse();
  return {
    label: `undoing ${label}`.slice(0, 200),
    edits: opposite,
    takesBack,
    ...(events && { events }),
    ...(key && { key }),
  };
}

/** Numbers the changes made since the last showing. Those that were shown and then undone are sent their opposites. */
export function publish(campaign: Campaign, link: Link): Link {
  const live = inOrder(campaign.changes);
  // Those that the last scan handed over are remembered, in case the scan is undone.
  const handed = link.shown.filter(({ order }) => order <= campaign.seat.handed);
  const shown = link.shown.slice(handed.length);
  const parted = shown.findIndex((change, index) => !same(change, live[index]));
  const common = parted < 0 ? shown.length : parted;
  const news = [
    ...shown
      .slice(common)
      .reverse()
      .map((change) => told(change, true)),
    ...live.slice(common).map((change) => told(change, false)),
  ];
  const last = link.sent.findLast(({ device }) => device === link.device)?.n ?? 0;
  return {
    ...link,
    shown: [...handed, ...live],
    sent: [...link.sent, ...news.map((change, index) => ({ ...change, device: link.device, n: last + index + 1 }))],
  };
}

/** `link` has just been published. */
export function sheetCode(campaign: Campaign, link: Link): SheetCode {
  const { about, seat } = campaign;
  const own = new Set(link.sent.map(({ device }) => device));
  return {
    kind: 'sheet',
    format: CODE_FORMAT,
    campaign: seat.table ? about.id : null,
    ruleset: about.ruleset,
    device: link.device,
    character: seat.character ?? '',
    release: FORMAT,
    day: partyOf(campaign).day,
    read: Object.fromEntries(Object.entries(link.read).filter(([device]) => own.has(device))),
    changes: unread(link.sent, link.read).map(({ edits, ...change }) => ({
      ...change,
      ...editsInCode(edits),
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

/** The first release kept this only in the link. */
export function lastScanned({ scanned, table }: Seat, link: Link | undefined): Pick<Link, 'gm' | 'serial'> | undefined {
  return scanned ?? (table ? link : undefined);
}

/** Why a table code cannot be taken by this campaign, if it cannot. A switch of GM's phone is for the player to confirm. */
export function faultInTable({ about, seat }: Campaign, link: Link, code: TableCode): string | null {
  const { id, name, ruleset } = code.view.table.campaign;
  if (seat.table && id !== about.id)
    return `That table code is from another campaign, ${name}. To take this sheet there, first leave your table, on the Table tab.`;
  if (ruleset !== about.ruleset) return `That table code is from ${name}, which plays other rules than this sheet.`;
  const last = lastScanned(seat, link);
  if (code.gm !== last?.gm || code.serial > last.serial) return null;
  return code.serial === last.serial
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
    grid: [],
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
    dues: byId(inOrder(campaign.dues).filter((due) => own(creatureOf(due) ?? '') && !table.settled.includes(due.id))),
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

function nextChapter(campaign: Campaign): Pick<Seat, 'chapter' | 'earlierDays'> {
  return {
    chapter: campaign.seat.chapter + 1,
    earlierDays: Math.max(campaign.seat.earlierDays, partyOf(campaign).day),
  };
}

/** Lays what the GM has not read over a snapshot. Returns the fields that keep the player's own value meanwhile. */
function layUnread(draft: Draft, waiting: readonly SentChange[], daysAhead: number): string[] {
  const { before, campaign, party } = draft;
  const character = before.seat.character ?? '';
  const byEvents = haveEvents(waiting);
  const changes = byEvents ? besidesEvents(campaign, character, waiting) : waiting;
  // The snapshot lists only today's events, and the GM has been through the earlier days.
  const current = changes.filter(
    ({ key }) => !key || Number(dayOfKey(key)) >= party.day || !(creatureOfKey(key) in campaign.creatures),
  );
  merge(draft, weigh(campaign, character, before.seat.table ? current : brought(current, daysAhead)), () => 'theirs');
  const told = byEvents
    ? netEvents(waiting).told.map((event) => shifted(event, before.seat.table ? 0 : daysAhead))
    : [];
  return inOrder(campaign.creatures).flatMap(({ id }) => {
    const [own, events] = [before.creatures[id], told.filter(({ creature }) => creature === id)];
    return events.length > 0 && id in draft.campaign.creatures
      ? layOver(draft, draft.creature(id), own && stateOf(before, own), events)
      : [];
  });
}

/** Makes the campaign the GM's snapshot with the player's unread changes laid over it. `link` has just been published. */
export function takeTable(draft: Draft, link: Link, { gm, serial, read, view }: TableCode): string {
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
  Object.assign(draft.campaign, taken);
  const pending = layUnread(draft, waiting, view.table.party.day - partyOf(before).day);
  const handed = Math.max(before.seat.handed, ...inOrder(before.changes).map(({ order }) => order));
  const joins = !before.seat.table && character in before.creatures;
  draft.change({
    type: 'set',
    in: 'seat',
    set: {
      table: { ...view.table, maps },
      sharing: true,
      unread: waiting.map(({ label }) => label),
      pending,
      handed,
      scanned: { gm, serial },
      ...(joins && nextChapter(before)),
    },
  });
  copyJournal(draft, view.journal, joins ? 0 : partyOf(before).day);
  if (!draft.campaign.creatures[character]) {
    // The GM has removed the character. The sheet stays on this phone, ready to be brought back.
    Object.assign(draft.campaign, { creatures: before.creatures, items: before.items });
    offerSheet(draft);
  }
  return 'scanning the table code';
}

/** `scanned` is the campaign as it was before the scan. */
export function linkAfterScan(link: Link, { gm, serial, read }: TableCode, scanned: Campaign): Link {
  return { ...link, gm, serial, read, shown: link.shown.filter(({ order }) => order > scanned.seat.handed) };
}

/** The player keeps their sheet and every line, and can join another table. */
export function leaveTable(draft: Draft): string {
  const { campaign } = draft;
  const handed = Math.max(campaign.seat.handed, ...inOrder(campaign.changes).map(({ order }) => order));
  for (const { id } of inOrder(campaign.changes)) draft.change({ type: 'drop', in: 'changes', id });
  draft.change({
    type: 'set',
    in: 'seat',
    set: { table: null, sharing: false, unread: [], pending: [], scanned: null, handed },
  });
  return 'leaving the table';
}
