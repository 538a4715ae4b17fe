import * as v from 'valibot';
import { CODE_FORMAT, type SheetCode, SheetCodeSchema, type TableCode, TableCodeSchema } from '../model/exchange';
import type { PlayersView } from '../model/view';
import { packCode } from './envelope';

/** What a table code is cut down to, so that it scans in a couple of seconds. */
export const TABLE_CODE_BYTES = 3000;
export const TABLE_CODE_DAYS = 3;
const NOTE_LENGTHS = [400, 100, 0];

/** Reads an unpacked code of the kind that is wanted, or says why it is not one. */
export function readCode<K extends 'table' | 'sheet'>(
  payload: unknown,
  wanted: K,
): (K extends 'table' ? TableCode : SheetCode) | string {
  const head = v.safeParse(v.object({ kind: v.string(), format: v.number() }), payload);
  if (!head.success) return 'That is not a table code or a sheet code.';
  if (head.output.format > CODE_FORMAT) return 'That code was made by a newer Wayworn. Update this phone first.';
  if (head.output.kind !== wanted) {
    return wanted === 'table'
      ? "That is a player's sheet code, for the GM to scan. You need the GM's table code."
      : "That is a table code, for the players to scan. You need a player's sheet code.";
  }
  const code = v.safeParse(wanted === 'table' ? TableCodeSchema : SheetCodeSchema, payload, { abortEarly: true });
  return code.success
    ? (code.output as K extends 'table' ? TableCode : SheetCode)
    : `That code is damaged, at ${v.getDotPath(code.issues[0])}.`;
}

/** The journal's last so many lines, without their workings. */
function lastLines(view: PlayersView, most: number): PlayersView {
  let spare = view.journal.reduce((all, { lines }) => all + lines.length, 0) - most;
  const journal = view.journal.flatMap(({ day, lines }) => {
    const cut = Math.max(0, Math.min(lines.length, spare));
    spare -= cut;
    return cut === lines.length
      ? []
      : [{ day, cut, lines: lines.slice(cut).map(({ time, topic, text }) => ({ time, topic, text })) }];
  });
  return { ...view, journal };
}

function shortNotes(view: PlayersView, most: number): PlayersView {
  const creatures = view.table.creatures.map((creature) =>
    creature.notes.length > most ? { ...creature, notes: `${creature.notes.slice(0, most)}…` } : creature,
  );
  return { ...view, table: { ...view.table, creatures } };
}

/** Packs a table code for the camera. To fit, it shortens long notes, then drops the journal's oldest lines. */
export function packTableCode(code: TableCode, budget = TABLE_CODE_BYTES): Uint8Array {
  const pack = (view: PlayersView): Uint8Array => packCode({ ...code, view });
  const fits = (view: PlayersView): boolean => pack(view).length <= budget;
  if (fits(code.view)) return pack(code.view);
  const shortened = NOTE_LENGTHS.map((most) => shortNotes(code.view, most));
  const view = shortened.find((tried) => fits(lastLines(tried, 10))) ?? (shortened.at(-1) as PlayersView);
  let [fitting, most] = [0, view.journal.reduce((all, { lines }) => all + lines.length, 0)];
  while (fitting < most) {
    const tried = Math.ceil((fitting + most) / 2);
    if (fits(lastLines(view, tried))) fitting = tried;
    else most = tried - 1;
  }
  return pack(lastLines(view, fitting));
}
