import { withCorrections } from './corrections';
import type { Line } from './line';
import { meaningsOf } from './meaning';
import { type Roll, totalOf } from './roll';

// How a day's stored lines are read.

const startsCopy = ({ told, text }: Line): boolean => told !== undefined && text === '';

/** Without the parts of the GM's account that a later scan has told again. */
export function withoutOldCopies<L extends Line>(lines: readonly L[]): L[] {
  const copies: { head: Line; lines: Line[] }[] = [];
  let read: Line[] = [];
  const revisionAt = (line: Line): number | undefined =>
    lines.slice(0, lines.indexOf(line as L) + 1).findLast((one) => startsCopy(one) && one.chapter === line.chapter)
      ?.revision;
  const isRetold = (line: Line, told: number): boolean =>
    copies.some(({ head: { chapter, leftOut, revision, told: from = 0 }, lines: later }) => {
      if (chapter !== line.chapter || told < from) return false;
      // What a code left out of a day that has been corrected since may be what was put right.
      if (revision !== revisionAt(line)) return true;
      const isGap = !startsCopy(line) && (leftOut?.story.includes(told) || leftOut?.routine.includes(told));
      // A line moves up when one before it is deleted, and may then have come again.
      return (
        !isGap || later.some((again) => again.told !== told && again.text === line.text && again.time === line.time)
      );
    });
  const kept = [...lines].reverse().filter((line) => {
    if (line.told === undefined) return true;
    const isLatest = !isRetold(line, line.told);
    read.push(line);
    if (startsCopy(line)) {
      copies.push({ head: line, lines: read });
      read = [];
    }
    return isLatest;
  });
  return kept.reverse();
}

/** How much of a day's story the GM's codes have brought to a player's phone. */
export function storyHeard(lines: readonly Line[]): 'all' | 'some' | 'none' {
  const kept = withoutOldCopies(lines);
  const head = kept.findLast(startsCopy);
  if (!head) return 'none';
  const places = new Set(kept.flatMap(({ told, text }) => (text ? told : [])));
  const wanted = [...Array(head.told).keys(), ...(head.leftOut?.story ?? [])];
  return wanted.every((place) => places.has(place)) ? 'all' : 'some';
}

/** A search for the GM's own words, so that no line which quotes them is missed, however it was put. */
export function quotesAny({ text }: Pick<Line, 'text'>, words: readonly string[]): boolean {
  return words.some((one) => text.includes(one));
}

/** Marks as the GM's each line about a place whose words were taken back later that day. */
function hideTakenBack(lines: Line[]): Line[] {
  if (!lines.some(({ unsaid }) => unsaid)) return lines;
  return lines.map((line, at) => {
    const isOfPlace = line.topic === 'place' || line.topic === 'find';
    const takenBack = lines.slice(at + 1).flatMap(({ unsaid = [] }) => unsaid);
    return isOfPlace && quotesAny(line, takenBack) ? { ...line, knownTo: 'gm' } : line;
  });
}

/** What a lost party hears once it is told is everyone's, and takes the place of the line that the GM had of it. */
function withHeard(lines: Line[]): Line[] {
  const isHeard = ({ knownTo, topic }: Line): boolean => knownTo === 'players' && topic !== 'move';
  if (!lines.some(isHeard)) return lines;
  return lines.flatMap((line, at): Line | [] => {
    if (isHeard(line)) return { ...line, knownTo: 'all' };
    const isSaid = line.knownTo === 'gm' && lines.slice(at).some((later) => isHeard(later) && later.text === line.text);
    return isSaid ? [] : line;
  });
}

/** What two phones' lines of one roll are compared by. */
export function resultOf(roll: Roll): string {
  return String(roll.outcome ?? totalOf(roll));
}

const plainWords = ({ meaning, text }: Line): string => (meaning?.kind === 'oldRoll' ? meaning.words : text);

/** Whether the GM's line adds nothing to a player's own: it is the same roll with the same result, or a duplicate. */
function repeats(gms: Line, own: Line): boolean {
  if (gms.chapter !== own.chapter) return false;
  if (plainWords(gms) === plainWords(own)) return true;
  const { meaning } = gms;
  // The two phones may give one payment different reasons.
  if (meaning?.kind === 'payment' && own.meaning?.kind === 'payment')
    return meaning.owner === own.meaning.owner && meaning.amount === own.meaning.amount;
  if (meaning?.kind !== 'roll' || meaning.key !== own.key || !own.roll) return false;
  return meaning.result === undefined || meaning.result === resultOf(own.roll);
}

/**
 * A day's lines as they read now, corrected and without deleted notes. On a player's phone their own lines always stay. The GM's
 * account is set among them by the clock, less the lines that repeat theirs.
 */
export function currentLines(lines: readonly Line[]): Line[] {
  const written = withoutOldCopies(lines).filter((line) => line.text !== '' && !line.deleted);
  const shown = withCorrections(hideTakenBack(withHeard(written)), lines);
  const own = shown.filter(({ told }) => told === undefined);
  if (own.length === shown.length) return shown;
  const copied = shown.filter(({ told }) => told !== undefined).sort((a, b) => (a.told ?? 0) - (b.told ?? 0));
  if (own.length === 0) return copied;
  const unmatched = [...own];
  const fromGm = copied.filter((line) => {
    const match = unmatched.findIndex((mine) => repeats(line, mine));
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
  return [...fromGm, ...own].sort((a, b) => a.time - b.time);
}

/** A player's journal begins a chapter at each table that they join, since its days are counted afresh. */
export function inChapter<L extends Line>(lines: readonly L[], chapter: number): L[] {
  return lines.filter((line) => (line.chapter ?? 0) === chapter);
}

/** The players read less of it. Of a move they miss only the hex's number, which is no secret. */
export function isPartlyTold({ topic, shown, knownTo }: Pick<Line, 'topic' | 'shown' | 'knownTo'>): boolean {
  return shown !== undefined && knownTo !== 'gm' && topic !== 'move';
}

const STORY: readonly Line['topic'][] = ['place', 'find', 'encounter', 'harm', 'note'];

/** What a reader of the journal would miss. The rest is routine. */
export function isStory({ topic, meaning, starred }: Pick<Line, 'topic' | 'meaning' | 'starred'>): boolean {
  return starred === true || STORY.includes(topic) || meaning?.kind === 'news';
}

/** "Rain · 6 hexes in 8 h": the day's last word on each, group by group. On a player's phone the GM's word counts first. */
export function daySummary(lines: readonly Line[]): string {
  const own = lines.filter(({ told }) => told === undefined);
  const ordered = [...own, ...lines.filter(({ told }) => told !== undefined)].filter(
    ({ corrects }) => !corrects?.reworded,
  );
  const weather = meaningsOf(ordered, 'weather').at(-1);
  const travel = new Map<string | undefined, string>();
  for (const { meaning, group } of ordered)
    if (meaning?.kind === 'dayTravel') travel.set(group, group ? `${group}: ${meaning.summary}` : meaning.summary);
  // A player's own line names no group, and is one of the GM's over again.
  if (travel.size > 1) travel.delete(undefined);
  return [weather?.summary, ...travel.values()].filter(Boolean).join(' · ');
}
