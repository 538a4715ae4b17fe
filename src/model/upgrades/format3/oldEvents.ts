import type { Old } from '../old';

/** What format 2 recorded of a sheet. Only the fields that the upgrade reads are named. */
export interface OldEvent extends Old {
  deed: Old & { does: string; amount: number; item: string; need: string };
  at: number;
}

function pick(from: Old, fields: readonly string[]): Old {
  return Object.fromEntries(fields.flatMap((field) => (from[field] === undefined ? [] : [[field, from[field]]])));
}

/** A 5e save stood at the end of its hour. One that was called by its DC could be as early as `since`. */
function timing(event: OldEvent): Old {
  const kept = pick(event, ['at', 'key', 'repeats', 'stopped', 'byHand', 'n', 'theirs', 'knew', 'alone', 'line']);
  if (event.repeats !== 'overtime') return kept;
  const { at, since } = event;
  const hour = Math.round(((at % 10_000) - 10) / 60);
  return {
    ...kept,
    repeats: `overtime-${hour}`,
    covers: [at - 60, at],
    ...(since !== undefined && { at: since, until: at }),
  };
}

function whatItDoes({ deed }: OldEvent, sheet: string, day: number, need: number | undefined): Old {
  const { item, to } = deed;
  switch (deed.does) {
    case 'strain':
      return { does: 'raise', track: 'strain', by: 1 };
    case 'exhaust':
      return { does: 'raise', track: 'exhausted', by: deed.by, ...(deed.over !== undefined && { instead: deed.over }) };
    case 'recover':
      return { does: 'lower', track: 'strain', by: deed.amount };
    case 'rest':
      return {
        does: 'rest',
        relief: { strain: deed.strain === 'none' ? 0 : deed.strain, exhausted: deed.exhausted },
        needs: deed.needs,
      };
    case 'mark':
      return { does: 'mark', track: deed.track, to };
    case 'eat':
      // What came from outside the pack was paid at the time, and is not paid again.
      return {
        does: 'eat',
        need: deed.need,
        stores: [],
        onTrust: deed.short === 0,
        ...(need !== undefined && { amount: Math.max(0, need), key: `${day}/${deed.need}/${sheet}/1` }),
      };
    case 'cover':
      return deed.byParty
        ? { does: 'eat', need: deed.need, stores: [], byParty: true, onTrust: true }
        : { does: 'cover', ...pick(deed, ['need', 'toTheBrim']) };
    case 'add':
      return { does: 'add', item, amount: deed.amount };
    case 'stock':
      return { does: 'fill', item, to };
    case 'count':
      return { does: 'count', item, to };
    default:
      return { does: 'nothing' };
  }
}

/** `need` is the day's whole need after a meal, where it is known: format 2 recorded only how it changed. */
export function eventToDeed(event: OldEvent, sheet: string, need?: number): Old {
  const id = typeof event.id === 'string' && event.id.includes('.') && { id: event.id };
  return { sheet, ...timing(event), ...id, ...whatItDoes(event, sheet, Math.floor(event.at / 10_000), need) };
}
