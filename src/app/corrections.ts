import { firstWording } from '../model/journal/corrections';
import type { Line } from '../model/journal/line';
import { faultIn, LIMITS, text } from '../model/values';
import type { Refusal } from '../rules/play/decide';
import { type Correction, writeCorrection } from '../storage/corrections';
import { opened, refusedFor, save } from './session';

export type { Correction };

export const WordsSchema = text(LIMITS.notes);

/** A secretly lost party will be told of it in its first words, so it cannot be corrected until then. */
export function isWaiting(line: Line): boolean {
  const untold = Object.values(opened.value?.campaign.groups ?? {}).flatMap((group) => group.untold);
  return line.knownTo === 'gm' && untold.some((one) => one.text === firstWording(line));
}

export const WAITING = 'The players will hear this when they learn that they are lost. It can be corrected then.';

/** Resolves to null once it is stored. `onNewer` is given the line if another tab has reworded it meanwhile. */
export function correctLine(seen: Line, change: Correction, onNewer?: (now: Line) => void): Promise<Refusal | null> {
  return save(async (from) => {
    const fault = isWaiting(seen) ? WAITING : faultIn(WordsSchema, change.words ?? '');
    if (fault) return refusedFor(fault);
    if (change.words === '') return refusedFor('A line needs words. To keep it from the players, make it GM only.');
    const result = await writeCorrection(from, seen, change);
    if (!('now' in result)) return result;
    if (!result.now) return refusedFor('That line is no longer in the journal.');
    onNewer?.(result.now);
    return refusedFor(`Another tab has reworded it: “${result.now.text}” Save again to go on.`);
  });
}
