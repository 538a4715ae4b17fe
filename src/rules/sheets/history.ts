import type { Cells } from '../../model/campaign';
import { type Campaign, groupOf, inOrder, nextOrder, type Scene } from '../../model/campaign';
import type { Write } from '../../model/log/writes';
import { type Deed, type Deeds, dayOf, momentOf } from '../../model/party/deed';
import { type Id, same } from '../../model/values';
import { Draft } from '../engine/draft';
import { afterDeed } from './afterDeed';
import type { Changed } from './sheets';

// The GM's phone keeps the deeds of the last days, and what the sheets were before them. Doing those deeds again gives
// the sheets as they are, so a player's deeds can be set among them.

/** How many days back a deed is still known. Older ones are dropped a week's worth at a time. */
export const DAYS_KEPT = 14;
const DAYS_AT_ONCE = 7;

const PARTS = ['creatures', 'items'] as const;

export function deedsOf(campaign: Campaign): Deed[] {
  return inOrder(campaign.deeds).flatMap(({ deeds }) => deeds);
}

export function historyOf(draft: Draft): Deed[] {
  return [...deedsOf(draft.scene), ...draft.deeds];
}

export function lastNumber(deeds: readonly Deed[]): number {
  return deeds.reduce((last, { n = 0 }) => Math.max(last, n), 0);
}

/** Changes the sheets by a deed, without keeping the deed. */
export function applyDeed(draft: Draft, deed: Deed): void {
  writeSheets(draft, afterDeed(draft.scene, deed));
}

function writeSheets(draft: Draft, changed: Changed): void {
  for (const part of PARTS)
    for (const id in changed[part]) {
      const value = changed[part][id];
      if (value === (draft.scene[part][id] ?? null)) continue;
      draft.change((value ? { type: 'put', in: part, id, value } : { type: 'drop', in: part, id }) as Write);
    }
}

/** The campaign after these deeds. */
export function replayed(start: Scene, deeds: readonly Deed[]): Scene {
  const draft = new Draft(start, null, false);
  for (const deed of deeds) applyDeed(draft, deed);
  return draft.scene;
}

/** The campaign with its sheets as they were before the deeds that it keeps. */
export function beforeDeeds(scene: Scene): Scene {
  const parts = PARTS.map((part) => {
    const records = Object.entries({ ...scene[part], ...scene.earlier[part] });
    return [part, Object.fromEntries(records.filter(([, record]) => record))];
  });
  return { ...scene, ...Object.fromEntries(parts) };
}

/** Edits take no new number, so that the numbers which players see say nothing of the GM's notes. */
function append(draft: Draft, deeds: readonly Deed[], last: number): void {
  const next = Math.max(last, momentOf(draft.group.day, 0)) + 1;
  const runs: Deed[][] = [];
  deeds.forEach((deed, at) => {
    if (dayOf(deed) !== dayOf(deeds[at - 1] ?? { at: -1 })) runs.push([]);
    runs.at(-1)?.push({ n: deed.does === 'edit' ? last : next, ...deed });
  });
  const first = nextOrder(draft.scene.deeds);
  runs.forEach((run, at) => {
    const value = { id: String(first + at), order: first + at, deeds: run };
    draft.put('deeds', value);
  });
}

/** Makes these deeds the history, and the sheets what they come to. Actions before the first difference stay as stored. */
export function rework(draft: Draft, history: readonly Deed[]): void {
  const { scene } = draft;
  const sheets = replayed(beforeDeeds(draft.before), history);
  for (const part of PARTS)
    for (const id in { ...scene[part], ...sheets[part] })
      if (!same(scene[part][id], sheets[part][id])) writeSheets(draft, { [part]: { [id]: sheets[part][id] ?? null } });
  const last = lastNumber(historyOf(draft));
  let [kept, parted] = [0, false];
  for (const { id, deeds } of inOrder(scene.deeds)) {
    parted ||= deeds.some((deed, at) => deed !== history[kept + at]);
    if (parted) draft.drop('deeds', id);
    else kept += deeds.length;
  }
  draft.deeds.length = 0;
  append(draft, history.slice(kept), last);
}

function setEarlier(draft: Draft, part: 'creatures' | 'items', cells: [Id, Cells['earlier'] | null][]): void {
  if (cells.length > 0) draft.mark('earlier', part, Object.fromEntries(cells));
}

/** Drops what is too old to keep, and what a day that was set back has left in the future. */
function forgetOld(draft: Draft): void {
  const { scene, group } = draft;
  const actions = inOrder(scene.deeds);
  const isOlder = (days: number, action?: Deeds): boolean =>
    action?.deeds.some((deed) => dayOf(deed) < group.day - days) ?? false;
  const isTime = isOlder(DAYS_KEPT + DAYS_AT_ONCE, actions[0]);
  const isStale = (action: Deeds): boolean =>
    (isTime && isOlder(DAYS_KEPT, action)) || action.deeds.some((deed) => !deed.theirs && dayOf(deed) > group.day);
  const stale = actions.slice(0, actions.findLastIndex(isStale) + 1);
  if (stale.length === 0) return;
  const start = replayed(
    beforeDeeds(scene),
    stale.flatMap(({ deeds }) => deeds),
  );
  for (const { id } of stale) draft.drop('deeds', id);
  for (const part of PARTS) {
    const ids = Object.keys({ ...scene.earlier[part], ...start[part] });
    setEarlier(
      draft,
      part,
      ids.map((id) => [id, same(start[part][id], scene[part][id]) ? null : (start[part][id] ?? false)]),
    );
  }
}

/** Adds an action's deeds to the GM's history. */
export function keepHistory(draft: Draft): void {
  const { before, scene } = draft;
  if (draft.deeds.length > 0) append(draft, draft.deeds.splice(0), lastNumber(deedsOf(scene)));
  for (const part of PARTS.filter((one) => before[one] !== scene[one])) {
    const firstChanged = Object.keys({ ...before[part], ...scene[part] }).filter(
      (id) => before[part][id] !== scene[part][id] && scene.earlier[part]?.[id] === undefined,
    );
    setEarlier(
      draft,
      part,
      firstChanged.map((id) => [id, before[part][id] ?? false]),
    );
  }
  if (draft.group.day !== groupOf(before).day || draft.scene.phones !== before.phones) forgetOld(draft);
}
