import type { Creature, Meal } from '../../model/party/creature';
import type { Party } from '../../model/party/party';
import type { Deed, SheetEvent, SheetState } from '../../model/party/sheetEvent';
import { dayOf, MOMENTS, momentOf } from '../../model/party/sheetEvent';
import type { Id } from '../../model/values';
import { HOUR, same } from '../../model/values';
import { WAKING_DAY } from '../constants';
import type { Draft, NewDue } from '../engine/draft';
import { after, heldOf, historyOf, stateOf } from './replay';

export type Happening = Omit<SheetEvent, 'id'>;

/** Only what a player's phone can have a hand in has a history. */
export function hasHistory(creature: Creature | undefined): creature is Creature {
  return creature !== undefined && (creature.kind === 'character' || creature.owner !== null);
}

/** Where the party's clock stands in its day, `ago` minutes of travel back. */
export function momentNow({ day, phase, travelled, awake }: Party, ago = 0): number {
  if (phase === 'rations' || phase === 'weather' || phase === 'supplies') return momentOf(day, MOMENTS.morning);
  if (phase === 'account') return momentOf(day, MOMENTS.rest + 1);
  if (awake - ago > WAKING_DAY)
    return momentOf(day, Math.min(MOMENTS.rest - 1, MOMENTS.late + awake - ago - WAKING_DAY));
  return momentOf(day, Math.min(MOMENTS.late - 1, MOMENTS.travel + Math.max(0, travelled - ago)));
}

/** The changes that turn a state's tracks and pack into the sheet's. */
function unexplained(state: SheetState, sheet: SheetState): Deed[] {
  const deeds: Deed[] = (['strain', 'exhausted'] as const).flatMap((track) =>
    state[track] === sheet[track] ? [] : { does: 'mark', track, to: sheet[track] },
  );
  for (const [item, { amount }] of Object.entries(state.pack))
    if (!sheet.pack[item]) deeds.push({ does: 'part', item, amount });
  for (const [item, now] of Object.entries(sheet.pack)) {
    const was = state.pack[item];
    if (!was) deeds.push({ does: 'add', item, amount: now.amount, held: heldOf(now) });
    else if (was.amount !== now.amount) deeds.push({ does: 'add', item, amount: now.amount - was.amount });
    if (was && !same(heldOf({ ...was, full: Math.max(was.full, now.amount) }), heldOf(now)))
      deeds.push({ does: 'refit', item, held: heldOf(now) });
  }
  return deeds;
}

/**
 * What one action does to the sheets, as events. Rules name those that mean more than their result, such as a rest.
 * Whatever else has changed is written down as it is found, so a history always comes to its sheet.
 */
export class Recorder {
  readonly sheets = new Map<Id, { state: SheetState; happened: Happening[] }>();

  constructor(private readonly draft: Pick<Draft, 'before' | 'campaign' | 'party' | 'records' | 'dice'>) {}

  /** Brings a creature's events up to its sheet. `eaten` has just left the pack, for an event that is about to follow. */
  catchUp(id: Id, eaten: Meal['took'] = []): { state: SheetState; happened: Happening[] } | undefined {
    const { before, campaign, party, records, dice } = this.draft;
    const [was, is] = [before.creatures[id], campaign.creatures[id]];
    if (!records || !dice || !was || !hasHistory(is)) return undefined;
    const sheet = this.sheets.get(id) ?? { state: historyOf(before, was).state, happened: [] };
    this.sheets.set(id, sheet);
    const now = stateOf(campaign, is);
    for (const [item, amount] of eaten) {
      const held = now.pack[item];
      if (held) held.amount += amount;
    }
    for (const deed of unexplained(sheet.state, now)) {
      sheet.happened.push({ deed, at: momentNow(party) });
      sheet.state = after(sheet.state, { deed, at: 0 });
    }
    return sheet;
  }

  /** Call it before the change is made, or for a meal after, with what that took. */
  record(id: Id, deed: Deed, more: Partial<Happening> = {}, eaten?: Meal['took']): void {
    const sheet = this.catchUp(id, eaten);
    if (!sheet) return;
    const event = { deed, at: momentNow(this.draft.party), ...more };
    sheet.happened.push(event);
    const { byParty, covered } = ('need' in deed && sheet.state.meals[`${dayOf(event)}/${deed.need}`]) || {};
    sheet.state = after(sheet.state, event);
    // A meal that a player has said was provided has just left the pack all the same, until it is worked out again.
    if (eaten && (byParty || covered))
      sheet.state.pack = stateOf(this.draft.campaign, this.draft.campaign.creatures[id] as Creature).pack;
  }
}

/** Where in the day a roll belongs, and how the other phone's record of it is known. */
export function placeOfDue(party: Party, due: NewDue): Omit<Happening, 'deed'> {
  const travelMinute = (minute: number): number =>
    momentOf(Number(due.id.slice(0, due.id.indexOf('/'))), MOMENTS.travel + minute);
  const stopped = party.phase !== 'travel' && { stopped: true };
  if (due.kind === 'march' && due.hour > 0) return { key: due.id, at: travelMinute((due.hour - 1) * HOUR + 1) };
  if (due.kind === 'overtime') {
    const called = party.travelled <= (due.hour - 1) * HOUR && { since: travelMinute(party.travelled) };
    return { key: due.id, at: travelMinute(due.hour * HOUR), repeats: 'overtime', ...called };
  }
  if (due.kind === 'forage') return { key: due.id, at: momentNow(party), repeats: `forage-${due.need}`, ...stopped };
  if (due.kind === 'recovery' && due.source !== 'carried')
    return { key: due.id, at: momentNow(party), repeats: 'break', ...stopped };
  return {
    key: due.id,
    at: momentNow(party, due.kind === 'recovery' || due.kind === 'late' ? Math.max(0, party.awake - due.at) : 0),
  };
}

/** Whether two phones' events of a kind that repeats can be the same one. The player's may lie anywhere up to `until`. */
export function canBeSame(theirs: Omit<Happening, 'deed'>, ours: Omit<Happening, 'deed'>): boolean {
  if (!theirs.repeats || theirs.repeats !== ours.repeats || dayOf(theirs) !== dayOf(ours)) return false;
  if (theirs.repeats === 'overtime') return theirs.at === ours.at;
  return (ours.at >= theirs.at || ours.stopped === true) && ours.at <= (theirs.until ?? theirs.at);
}
