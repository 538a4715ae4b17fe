import * as v from 'valibot';
import { CODE_FORMAT, type SheetCode, SheetCodeSchema, type TableCode, TableCodeSchema } from '../model/exchange/codes';

/** Reads an unpacked code of the kind that is wanted, or says why it is not one. */
export function readCode<K extends 'table' | 'sheet'>(
  payload: unknown,
  wanted: K,
): (K extends 'table' ? TableCode : SheetCode) | string {
  const head = v.safeParse(v.object({ kind: v.string(), format: v.number() }), payload);
  if (!head.success) return 'That is not a table code or a sheet code.';
  if (head.output.format > CODE_FORMAT)
    return 'That code was made by a newer Wayworn. Update this phone, then scan it again. Nothing is lost.';
  if (head.output.format < CODE_FORMAT)
    return 'That code was made by an older Wayworn. Update the phone that showed it, then show it again. Nothing is lost.';
  if (head.output.kind !== wanted) {
    return wanted === 'table'
      ? "That is a player's sheet code, for the GM to scan. You need the GM's table code."
      : "That is a table code, for the players to scan. You need a player's sheet code.";
  }
  const code = v.safeParse(wanted === 'table' ? TableCodeSchema : SheetCodeSchema, payload, {
    abortEarly: true,
  });
  return code.success
    ? (code.output as K extends 'table' ? TableCode : SheetCode)
    : `That code is damaged, at ${v.getDotPath(code.issues[0])}.`;
}
