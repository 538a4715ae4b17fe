import { byId, type Campaign, groupOf, inOrder, type Scene } from '../../model/campaign';
import type { Player } from '../../model/exchange/codes';
import { type Link, type Sent, type TableCode, unread } from '../../model/exchange/codes';
import type { PublicDay, Table } from '../../model/exchange/view';
import { SHORTENED, tableSeenBy } from '../../model/exchange/view';
import { filledIn } from '../../model/map/knownMap';
import { type Creature, isBoat, trackOn } from '../../model/party/creature';
import { type Deed, dayOf } from '../../model/party/deed';
import { creatureOf } from '../../model/party/due';
import { groupIdOf, inGroup } from '../../model/party/member';
import { FIRST_GROUP } from '../../model/party/party';
import type { Id } from '../../model/values';
import { FRESH_DAY } from '../day/day';
import { creatureOfKey, type Draft, dayOfKey, hasResult, OWN_RESULT } from '../engine/draft';
import { isPast } from '../sheets/eating';
import { applyDeed } from '../sheets/history';
import { isOwn } from '../sheets/members';
import { momentNow } from '../sheets/moments';
import { fieldSet } from './placing';
import { daysBetween, editable, onTableDays, standingDeeds } from './received';
import { offerSheet } from './sheetCode';

/** Format 1 kept this only in the link. */
export function lastScanned(
  { scanned, table }: Player,
  link: Link | undefined,
): Pick<Link, 'gm' | 'serial'> | undefined {
  return scanned ?? (table ? link : undefined);
}

/** Why a table code cannot be taken by this campaign, if it cannot. A switch of GM's phone is for the player to confirm. */
export function faultInTable({ about, player }: Campaign, link: Link, code: TableCode): string | null {
  const { id, name, ruleset } = code.view.table.campaign;
  if (player.table && id !== about.id)
    return `That table code is from another campaign, ${name}. To take this sheet there, first leave your table, on the Table tab.`;
  if (ruleset !== about.ruleset) return `That table code is from ${name}, which plays other rules than this sheet.`;
  const last = lastScanned(player, link);
  if (code.gm !== last?.gm || code.serial > last.serial) return null;
  return code.serial === last.serial
    ? 'You have scanned that table code already.'
    : 'That table code is older than the last one you scanned.';
}

/** The player's own part of the table. Their seat is kept on their own mount, or in a stand-in for the party's vehicle. */
function ownPart(scene: Scene, table: Table): Scene {
  const creatures = table.creatures
    .filter((creature) => isOwn(creature, scene.player.character))
    // This phone has one group, which is the character's. A mount or a follower that is with another is away.
    .map(
      (one): Creature => ({
        ...inGroup(one, FIRST_GROUP),
        ...(groupIdOf(one) !== groupIdOf(table) && one.status === 'present' && { status: 'away' }),
      }),
    )
    .map((creature) => {
      const notes = scene.creatures[creature.id]?.notes ?? '';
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
  const { tally: _tally, kept: _kept, ...before } = groupOf(scene);
  const group = {
    ...before,
    ...FRESH_DAY,
    ...table.party,
    grid: [],
    seats: Object.fromEntries(seats),
    stoppedAt: table.party.awake,
  };
  return {
    ...scene,
    about: { ...scene.about, id: table.campaign.id, name: table.campaign.name },
    settings: { ...scene.settings, ...table.settings },
    groups: { ...scene.groups, [group.id]: group },
    creatures: byId(creatures),
    items: byId(table.items.filter(({ owner }) => own(owner))),
    terrains: byId(table.terrains),
    ledger,
    dues: byId(inOrder(scene.dues).filter((due) => own(creatureOf(due) ?? '') && !table.settled.includes(due.id))),
    deeds: {},
  };
}

function copyJournal(draft: Draft, journal: readonly PublicDay[], lastDay: number): void {
  // The GM may have undone days that this phone had reached.
  const today = draft.group.day;
  const undone = Array.from({ length: Math.min(30, Math.max(0, lastDay - today)) }, (_, ahead) => ({
    day: today + ahead + 1,
    revision: undefined,
    lines: [],
  }));
  for (const { day, revision, lines } of [...journal, ...undone]) {
    const places = (kind: string): number[] => lines.flatMap((line, at) => (line === kind ? at : []));
    const leftOut = { story: places('story'), routine: places('routine') };
    draft.tell({ day, time: 0, topic: 'party', text: '', told: 0, leftOut, ...(revision && { revision }) });
    for (const [told, line] of lines.entries()) if (typeof line !== 'string') draft.tell({ ...line, day, told });
  }
}

function nextChapter(scene: Scene): Pick<Player, 'chapter' | 'earlierDays'> {
  return {
    chapter: scene.player.chapter + 1,
    earlierDays: Math.max(scene.player.earlierDays, groupOf(scene).day),
  };
}

/** Whether the snapshot has had this deed, or the GM's own account of it. The GM has been through the earlier days. */
function isInSnapshot({ scene, group }: Draft, deed: Deed): boolean {
  const creature = scene.creatures[deed.sheet];
  if (deed.key && hasResult(scene, deed.key)) return true;
  if (deed.does === 'eat' && deed.amount !== undefined && creature && isPast(creature, deed.need, dayOf(deed) - 1))
    return true;
  return dayOf(deed) < group.day && ['raise', 'lower', 'rest', 'eat', 'cover', 'fill'].includes(deed.does);
}

/** Does again what the GM has not read. Returns the fields that keep the player's own value meanwhile. */
function layUnread(draft: Draft, waiting: readonly Sent[], daysAhead: number): string[] {
  const { before } = draft;
  const deeds = standingDeeds(waiting).deeds.map((deed) => onTableDays(deed, daysAhead));
  const keys = deeds.flatMap((deed) => {
    if (isInSnapshot(draft, deed)) return [];
    applyDeed(draft, deed.does === 'edit' ? { ...deed, set: editable(deed.set) } : deed);
    return deed.key ?? [];
  });
  for (const key of keys) draft.once(key, () => {});
  const pending = deeds.flatMap((deed) => {
    const [creature, item] = [before.creatures[deed.sheet], before.items[fieldSet(deed) ?? '']];
    if (deed.does === 'mark' && creature) applyDeed(draft, { ...deed, to: trackOn(creature, deed.track) });
    else if (deed.does === 'count' && item) applyDeed(draft, { ...deed, to: item.amount });
    else return [];
    return `${deed.sheet}/${fieldSet(deed)}`;
  });
  return [...new Set(pending)];
}

/** Makes the campaign the GM's snapshot with the player's unread changes laid over it. `link` has just been published, and `at` is the real time. */
export function takeTable(draft: Draft, link: Link, { gm, serial, read, view }: TableCode, at?: number): string {
  const { before } = draft;
  const character = before.player.character ?? '';
  const waiting = unread(link.sent, read);
  const table = tableSeenBy(view.table, character);
  const taken = ownPart(before, table);
  const maps = view.table.maps.map((map) =>
    filledIn(
      map,
      before.player.table?.maps.find(({ id }) => id === map.id),
    ),
  );
  Object.assign(draft.scene, taken);
  const daysAhead = before.player.table
    ? (before.player.daysAhead ?? 0)
    : daysBetween(momentNow(before), momentNow(taken));
  const pending = layUnread(draft, waiting, daysAhead);
  const handed = Math.max(before.player.handed, ...inOrder(before.deeds).map(({ order }) => order));
  const joins = !before.player.table && character in before.creatures;
  draft.set('player', {
    table: { ...table, maps },
    sharing: true,
    unread: waiting.map(({ label }) => label),
    pending,
    handed,
    daysAhead,
    scanned: { gm, serial, ...(at && { at }) },
    ...(joins && nextChapter(before)),
  });
  copyJournal(draft, view.journal, joins ? 0 : groupOf(before).day);
  if (!draft.scene.creatures[character]) {
    // The GM has removed the character. The sheet stays on this phone, ready to be brought back.
    Object.assign(draft.scene, { creatures: before.creatures, items: before.items });
    offerSheet(draft);
  }
  return 'scanning the table code';
}

/** `scanned` is the campaign as it was before the scan. */
export function linkAfterScan(link: Link, { gm, serial, read }: TableCode, scanned: Campaign): Link {
  return { ...link, gm, serial, read, shown: link.shown.filter(({ order }) => order > scanned.player.handed) };
}

/** Takes another character's sheet from the last scan. The GM is asked at the next sheet code. */
export function changeCharacter(draft: Draft, character: Id): string {
  const { before } = draft;
  const table = before.player.table && tableSeenBy(before.player.table, character);
  if (!table?.creatures.some(({ id }) => id === character)) return draft.reject('That character is not at the table.');
  Object.assign(draft.scene, ownPart({ ...before, player: { ...before.player, character } }, table));
  const label = 'the change of character';
  draft.set('player', { character, table, pending: [], unread: [label] });
  return label;
}

/** The player keeps their sheet and every line, and can join another table. */
export function leaveTable(draft: Draft): string {
  const { scene } = draft;
  const handed = Math.max(scene.player.handed, ...inOrder(scene.deeds).map(({ order }) => order));
  for (const { id } of inOrder(scene.deeds)) draft.drop('deeds', id);
  draft.set('player', { table: null, sharing: false, unread: [], pending: [], scanned: null, handed });
  return 'leaving the table';
}
