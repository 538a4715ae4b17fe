import { groupOf, type Scene } from '../../model/campaign';
import { type Deed, dayOf, MOMENTS, momentOf } from '../../model/party/deed';
import type { Id } from '../../model/values';
import { dayOfKey, OWN_RESULT } from '../engine/draft';
import { DAYS_KEPT } from '../sheets/history';
import { canBeSame, isSameEvent } from '../sheets/moments';

// Where each of a player's deeds goes among the GM's. A place is the index of the GM's deed that it goes before.

/** A deed that only the player has, with every place that it could take, the earliest first. */
export interface Placed {
  deed: Deed;
  places: number[];
}

/** The track or the item to which a hand edit gives a value. */
export function fieldSet(deed: Deed): Id | undefined {
  return !deed.byHand ? undefined : deed.does === 'mark' ? deed.track : deed.does === 'count' ? deed.item : undefined;
}

/** A change to a number by hand, in a form that is equal for the same change on another phone. */
function editOf(deed: Deed): string | null {
  if (deed.byHand && deed.does === 'add') return `${deed.item} by ${deed.amount}`;
  return 'to' in deed && fieldSet(deed) ? `${fieldSet(deed)} to ${deed.to}` : null;
}

function isClock({ does, key }: Deed): boolean {
  return does === 'nothing' && !key;
}

/** A player's clock can lag, so a deed with no hour of its own may be as late as the next that has one. */
function latestOf(deed: Deed, later: readonly Deed[]): number {
  const hasHour = (one: Deed): boolean =>
    isClock(one) || Boolean(!one.until && (one.covers || (one.key && !one.repeats)));
  if (hasHour(deed)) return deed.at;
  const next = later.find((other) => other.sheet === deed.sheet && hasHour(other));
  const dayEnd = deed.until ?? momentOf(dayOf(deed), MOMENTS.rest - 1);
  return Math.max(deed.at, Math.min(next?.at ?? dayEnd, dayEnd));
}

function knew(deed: Deed, { n = 0, theirs }: Deed): boolean {
  // A phone knows its own earlier deeds, whether or not it has scanned since.
  return n <= (deed.knew ?? 0) || theirs === true;
}

/** For each of the player's deeds, the index of the GM's account of the same thing, or −1. */
function twinsOf(history: readonly Deed[], deeds: readonly Deed[], latest: readonly number[]): number[] {
  const twins = deeds.map(() => -1);
  const pair = (once: boolean, isSame: (theirs: Deed, mine: Deed) => boolean): void =>
    deeds.forEach((deed, index) => {
      if (twins[index] !== -1) return;
      const theirs = { ...deed, until: latest[index] };
      twins[index] = history.findIndex(
        (mine, at) => mine.sheet === deed.sheet && !(once && twins.includes(at)) && isSame(theirs, mine),
      );
    });
  // A player may correct their own meal, or be called on to save again for the same hour.
  const canRepeat = (deed: Deed): boolean =>
    deed.does === 'eat' || deeds.some(({ id, until }) => id === deed.id && until);
  pair(true, (deed, mine) => deed.id === mine.id && deed.does === mine.does && deed.at === mine.at);
  pair(false, (deed, mine) => isSameEvent(deed, mine) && !(mine.theirs && canRepeat(deed)));
  pair(true, (deed, mine) => canBeSame(deed, mine) && !knew(deed, mine) && deed.at === mine.at);
  pair(true, (deed, mine) => canBeSame(deed, mine) && !knew(deed, mine));
  pair(true, (deed, mine) => {
    // Two phones' clocks seldom agree on the hour of a payment.
    const inTime = deed.line?.meaning
      ? dayOf(deed) === dayOf(mine)
      : deed.at <= mine.at && mine.at <= (deed.until ?? deed.at);
    return editOf(deed) !== null && editOf(deed) === editOf(mine) && inTime && !knew(deed, mine);
  });
  return twins;
}

/** The history may have begun after the ledger did, and neither reaches back for ever. */
function isSettled(scene: Scene, deed: Deed): boolean {
  const { key, repeats } = deed;
  if ((key || 'need' in deed) && dayOf(deed) < Math.max(1, groupOf(scene).day - DAYS_KEPT) && !deed.alone) return true;
  return key !== undefined && !repeats && scene.ledger[dayOfKey(key)]?.[key] === OWN_RESULT;
}

/** The deeds that only the player has, and how many the GM has too. */
export function place(
  scene: Scene,
  history: readonly Deed[],
  deeds: readonly Deed[],
): { placed: Placed[]; shared: number } {
  const latest = deeds.map((deed, index) => latestOf(deed, deeds.slice(index + 1)));
  const twins = twinsOf(history, deeds, latest);
  const floors = new Map<Id, number>();
  const all = deeds.map((deed, index): Placed => {
    const twin = twins[index] ?? -1;
    // Whatever is no roll lies where it was made.
    const until = deed.repeats || deed.until ? (latest[index] as number) : deed.at;
    const isBefore = (mine: Deed): boolean =>
      mine.sheet === deed.sheet && (mine.at < deed.at || (knew(deed, mine) && (deed.byHand || mine.at <= until)));
    const names = 'item' in deed ? [deed.sheet, deed.item] : [deed.sheet];
    const after = twin >= 0 ? twin : history.findLastIndex(isBefore);
    const floor = Math.max(after + 1, ...names.map((name) => floors.get(name) ?? 0));
    const ceiling = Math.min(
      ...twins.filter((at, other) => at >= 0 && other > index && deeds[other]?.sheet === deed.sheet),
    );
    const open = [
      ...history.flatMap((mine, at) => (at >= floor && mine.sheet === deed.sheet ? at : [])),
      history.length,
    ];
    const last = open.findIndex((at) => at >= ceiling || (history[at]?.at ?? Number.POSITIVE_INFINITY) > until);
    for (const name of names) floors.set(name, name === deed.sheet ? floor : (open[0] as number));
    return { deed, places: open.slice(0, last + 1) };
  });
  const isShared = ({ deed }: Placed, index: number): boolean => twins[index] !== -1 || isSettled(scene, deed);
  return {
    placed: all.filter((one, index) => !isClock(one.deed) && !isShared(one, index)),
    shared: all.filter(isShared).length,
  };
}

export function joined(history: readonly Deed[], placed: readonly Placed[], places: readonly number[]): Deed[] {
  const before = (index: number): Deed[] => placed.flatMap(({ deed }, one) => (places[one] === index ? deed : []));
  return [...history.flatMap((deed, index) => [...before(index), deed]), ...before(history.length)];
}

/** The orders worth trying: every deed at its earliest, then each one later and later, and last all at their latest. */
export function orders(placed: readonly Placed[]): number[][] {
  const earliest = placed.map(({ places }) => places[0] as number);
  const delayed = placed.flatMap(({ deed, places }, index) =>
    places
      .slice(1)
      .map((later) =>
        earliest.map((at, other) =>
          other >= index && placed[other]?.deed.sheet === deed.sheet ? Math.max(at, later) : at,
        ),
      ),
  );
  const latest = placed.map(({ places }) => places.at(-1) as number);
  return delayed.length === 0 ? [earliest] : [earliest, ...delayed, latest];
}
