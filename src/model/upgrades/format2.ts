import type { Meal } from '../creature';
import { isOwnNote, type JournalLine, NO_ENTRY } from '../journal';
import type { Upgrade } from './upgrade';

/** Format 1 wrote a meal that was found, and not paid for, as one that took nothing and lacked nothing. */
function tookNothing({ short, took }: Pick<Meal, 'short' | 'took'>): boolean {
  return short === 0 && took?.length === 0;
}

function meal(old: unknown): unknown {
  return typeof old === 'object' && old !== null && !('covered' in old)
    ? { ...old, covered: tookNothing(old as Meal) }
    : old;
}

/** Format 1 logged each version of a note as a step, and an empty version to delete it. */
function oneLineForEachNote(lines: readonly JournalLine[]): JournalLine[] {
  const read = new Map<string | number, JournalLine>();
  for (const [index, line] of lines.entries()) {
    const key = line.key ?? `note-${index}`;
    const first = read.get(key);
    if (!isOwnNote(line)) read.set(index, line);
    else if (line.text !== '') read.set(key, { ...line, key, time: first?.time ?? line.time, n: NO_ENTRY });
    else if (first) read.set(key, { ...first, deleted: true });
  }
  return [...read.values()];
}

export const TO_FORMAT_2: Upgrade = {
  added: { parties: { turning: null, shore: 'plains', hauled: [], strays: 0, board: null, stay: null } },
  fields: { creatures: { ate: meal, drank: meal } },
  day: oneLineForEachNote,
  undoable: (line) => !isOwnNote(line),
};

/**
 * A meal as a sheet code carries it. The first release tells whether the GM has touched a meal by comparing it whole,
 * so `covered` is left out wherever the reader can work it out.
 */
export function mealInCode(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('covered' in value)) return value;
  const { covered, ...rest } = value as Meal;
  return covered === tookNothing(rest) ? rest : value;
}
