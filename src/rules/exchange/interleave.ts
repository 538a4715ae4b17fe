import type { SheetEvent, SheetState, ToldEvent } from '../../model/party/sheetEvent';
import { dayOf, MOMENTS, momentOf } from '../../model/party/sheetEvent';
import { same } from '../../model/values';
import { canBeSame } from '../history/recorder';

// Where each of a player's events goes among the GM's, and whether the result depends on what nobody can know.
import { after, type History } from '../history/replay';

/** An event, and the first and last places among the GM's that it could take. */
export interface Placed {
  event: ToldEvent;
  first: number;
  last: number;
}

/** The field that a hand edit sets. */
function fieldSet({ deed }: SheetEvent): string | null {
  return deed.does === 'mark' ? deed.track : deed.does === 'count' ? deed.item : null;
}

export function valueIn(state: SheetState, field: string): number | undefined {
  return field === 'strain' || field === 'exhausted' ? state[field] : state.pack[field]?.amount;
}

function isClock({ deed, key }: SheetEvent): boolean {
  return deed.does === 'nothing' && !key;
}

/** A player's clock can lag, so what has no fixed hour may be as late as the next thing that their phone did that day. */
function withLatest(chain: readonly ToldEvent[]): ToldEvent[] {
  const isFixed = ({ deed, key, repeats, byHand }: SheetEvent): boolean =>
    !byHand &&
    (deed.does === 'rest' ||
      (deed.does === 'eat' && deed.amount > 0) ||
      repeats === 'overtime' ||
      /\/(march|carried|late)\//.test(key ?? ''));
  return chain.map((event, index) => {
    if (isFixed(event) || isClock(event)) return event;
    const next = chain.slice(index + 1).find((other) => isFixed(other) || isClock(other));
    const dayEnd = event.byHand ? Number.MAX_SAFE_INTEGER : momentOf(dayOf(event), MOMENTS.rest - 1);
    return { ...event, until: Math.max(event.at, Math.min(next?.at ?? dayEnd, dayEnd)) };
  });
}

/** For each of the player's events, the place of the GM's record of the same thing, or −1. */
function twins(ours: readonly SheetEvent[], chain: readonly ToldEvent[]): number[] {
  const found = chain.map(() => -1);
  const pair = (isSame: (theirs: ToldEvent, mine: SheetEvent) => boolean): void =>
    chain.forEach((event, index) => {
      if (found[index] === -1) found[index] = ours.findIndex((mine, at) => !found.includes(at) && isSame(event, mine));
    });
  const isNew = ({ knew = 0 }: ToldEvent, { n = 0, theirs }: SheetEvent): boolean => n > knew && !theirs;
  pair((event, mine) => !event.repeats && event.key !== undefined && event.key === mine.key);
  pair(
    (event, mine) =>
      canBeSame(event, mine) &&
      event.at === mine.at &&
      (isNew(event, mine) ||
        (event.repeats === 'overtime' && (mine.n ?? 0) <= (event.knew ?? 0) && mine.theirs === true)),
  );
  pair((event, mine) => canBeSame(event, mine) && isNew(event, mine));
  pair((event, mine) => {
    const inTime = mine.at >= event.at && mine.at <= (event.until ?? event.at);
    return Boolean(event.byHand && mine.byHand) && isNew(event, mine) && inTime && same(event.deed, mine.deed);
  });
  return found;
}

/** A day's need is the GM's to say, so a player's own meal counts only until the GM has one for that day. */
function isSuperseded(ours: readonly SheetEvent[], event: ToldEvent): boolean {
  const { deed } = event;
  return (
    deed.does === 'eat' &&
    deed.amount !== 0 &&
    ours.some(
      (mine) =>
        mine.deed.does === 'eat' &&
        mine.deed.need === deed.need &&
        dayOf(mine) === dayOf(event) &&
        (!mine.theirs || mine.key === event.key),
    )
  );
}

/** The events that only the player has, each with its window, and how many the GM had too. */
export function place(
  { base, events: ours }: History,
  told: readonly ToldEvent[],
  had: (event: ToldEvent) => boolean,
): { placed: Placed[]; shared: number } {
  const chain = withLatest(told);
  const twin = twins(ours, chain);
  const states = [base];
  for (const event of ours) states.push(after(states.at(-1) as SheetState, event));
  let [floor, ceiling] = [0, ours.length];
  const firsts = chain.map((event, index) => {
    // A phone knows its own earlier events, whether or not it has scanned since.
    const isBefore = ({ at, n = 0, theirs }: SheetEvent): boolean =>
      at < (event.since ?? event.at) ||
      ((n <= (event.knew ?? 0) || theirs === true) && (event.byHand === true || at <= (event.until ?? event.at)));
    floor = Math.max(floor, twin[index] === -1 ? ours.findLastIndex(isBefore) + 1 : (twin[index] as number) + 1);
    return floor;
  });
  const placed = chain
    .map((event, index) => ({ event, index }))
    .reverse()
    .flatMap(({ event, index }): Placed[] => {
      const first = firsts[index] as number;
      const later = ours.findIndex(({ at }, among) => among >= first && at > (event.until ?? event.at));
      ceiling = Math.min(ceiling, twin[index] === -1 ? (later < 0 ? ours.length : later) : (twin[index] as number));
      if (twin[index] !== -1 || isClock(event) || isSuperseded(ours, event) || had(event)) return [];
      const field = fieldSet(event);
      // With nothing after it, an edit to what the GM has left alone is meant for now.
      const isNow =
        field !== null &&
        chain.slice(index + 1).every((next) => next.byHand) &&
        states.slice(first).every((state) => valueIn(state, field) === valueIn(states[first] as SheetState, field));
      return [{ event, first: isNow ? ours.length : first, last: isNow ? ours.length : Math.max(first, ceiling) }];
    });
  const counted = chain.filter((event) => !isClock(event) && (event.key || event.byHand));
  return {
    placed: placed.reverse(),
    shared: counted.filter((event) => !placed.some((one) => one.event === event)).length,
  };
}

/** One order that fits the windows: each of the player's events as late as it can be. */
export function joined(
  ours: readonly SheetEvent[],
  placed: readonly Placed[],
  kept: (event: ToldEvent) => SheetEvent,
): SheetEvent[] {
  const at = (index: number): SheetEvent[] =>
    placed.filter(({ last }) => last === index).map(({ event }) => kept(event));
  return [...ours.flatMap((event, index) => [...at(index), event]), ...at(ours.length)];
}

/** Tracks and each kind of item do not affect one another, apart from hunger, so their orders are tried apart. */
function strandOf({ deed }: SheetEvent, state: SheetState): string {
  if ('supply' in deed) return deed.supply;
  if (!('item' in deed)) return 'tracks';
  const kind = state.pack[deed.item]?.kind ?? 'gear';
  return kind === 'gear' ? deed.item : kind;
}

const MOST_ORDERS = 64;

function outcomes({ base, events: ours }: History, placed: readonly Placed[]): SheetState[] {
  const gist = ({ strain, exhausted, pack, over, meals }: SheetState): string =>
    JSON.stringify([
      strain,
      exhausted,
      over,
      Object.values(pack).map(({ amount }) => amount),
      Object.values(meals).slice(-2),
    ]);
  /** For each number of the player's events taken so far, the states that the GM's first few can lead to. */
  let reached: SheetState[][] = [[base], ...placed.map(() => [])];
  for (let index = 0; index <= ours.length; index++) {
    placed.forEach(({ event, first, last }, taken) => {
      if (first <= index && (index <= last || taken > 0)) {
        const all = [...(reached[taken + 1] ?? []), ...(reached[taken] ?? []).map((state) => after(state, event))];
        reached[taken + 1] =
          all.length < 2 ? all : [...new Map(all.map((state) => [gist(state), state])).values()].slice(0, MOST_ORDERS);
      }
      if (index >= Math.max(last, ...placed.slice(0, taken).map((earlier) => earlier.last))) reached[taken] = [];
    });
    const event = ours[index];
    if (event) reached = reached.map((states) => states.map((state) => after(state, event)));
  }
  return reached.at(-1) ?? [];
}

/** The fields whose value depends on an order that cannot be known. */
export function inDoubt(history: History, placed: readonly Placed[], merged: SheetState): string[] {
  const strands = new Set(placed.filter(({ first, last }) => first < last).map(({ event }) => strandOf(event, merged)));
  return [...strands].flatMap((strand) => {
    const ends = outcomes(
      history,
      placed.filter(({ event }) => strandOf(event, merged) === strand),
    );
    const fields =
      strand === 'tracks'
        ? ['strain', 'exhausted']
        : Object.keys(merged.pack).filter((item) => item === strand || merged.pack[item]?.kind === strand);
    return fields.filter((field) => new Set(ends.map((state) => valueIn(state, field))).size > 1);
  });
}
