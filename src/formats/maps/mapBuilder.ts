import type { Grid, Hex } from '../../model/map/hex';
import { type FeatureKind, type HexKey, MOST_FEATURES, SETTLEMENTS, type Sight } from '../../model/map/hexKey';
import { blankMapData, type MapData } from '../../model/map/mapData';
import { type Id, LIMITS } from '../../model/values';
import { count, listed, plural } from '../../model/words';

const MOST_LISTED = 6;
const MOST_PHRASES = 30;

export function isSettlement(kind: FeatureKind | null): boolean {
  return SETTLEMENTS.some((settlement) => settlement === kind);
}

export function sightOf(kind: FeatureKind): Sight {
  return kind === 'tower' || isSettlement(kind) ? 'landmark' : 'plain';
}

/** Truncates with an ellipsis, without splitting a surrogate pair. */
export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** "a, b and 3 more" */
export function shortList(words: Iterable<string>): string {
  const all = [...new Set(words)];
  const shown = all.slice(0, MOST_LISTED).map((word) => shortened(word, 30));
  return listed(all.length > MOST_LISTED ? [...shown, `${all.length - MOST_LISTED} more`] : shown);
}

/** A map as a reader fills it in. It keeps everything within a campaign's limits, and counts what is left out. */
export class MapBuilder {
  readonly mapData: MapData;
  private readonly unknownWords = new Map<Hex, string>();
  private readonly leftOutCounts = new Map<string, { many: string; number: number }>();
  private readonly leftOutNotes = new Set<string>();

  constructor(name: string, grid: Grid) {
    this.mapData = blankMapData(this.clipped(name, LIMITS.name), grid);
  }

  paint(hex: Hex, terrain: Id): void {
    this.mapData.land.set(hex, terrain);
    this.unknownWords.delete(hex);
  }

  /** Records an unrecognised terrain word to ask the GM about, unless the hex already has a known terrain. */
  markUnknown(hex: Hex, word: string, guess: Id | null = null): void {
    if (this.mapData.land.has(hex) && !this.unknownWords.has(hex)) return;
    this.unknownWords.set(hex, shortened(word, LIMITS.name));
    if (guess) this.mapData.land.set(hex, guess);
  }

  /** A hex's first label is its name, and any others are features. */
  label(hex: Hex, text: string): void {
    if (text === '') return;
    const key = this.keyOf(hex);
    if (key.name === undefined) key.name = this.clipped(text, LIMITS.name);
    else if (key.name !== text) this.featureOnce(hex, text, 'other', 'plain');
  }

  feature(hex: Hex, text: string, kind: FeatureKind, sight: Sight = sightOf(kind)): void {
    const name = this.clipped(text, LIMITS.row);
    if (name.trim() === '') return;
    const key = this.keyOf(hex);
    key.features ??= [];
    if (key.features.length < MOST_FEATURES) key.features.push({ name, kind, sight });
    else
      this.countLeftOut(
        `feature past the ${MOST_FEATURES} that a hex holds`,
        `features past the ${MOST_FEATURES} that a hex holds`,
      );
  }

  featureOnce(hex: Hex, text: string, kind: FeatureKind, sight: Sight = sightOf(kind)): void {
    const has = this.mapData.keys.get(hex)?.features?.some((old) => old.name === text && old.sight === sight);
    if (!has) this.feature(hex, text, kind, sight);
  }

  note(hex: Hex, text: string, field: 'notes' | 'text' = 'notes'): void {
    if (text === '') return;
    const key = this.keyOf(hex);
    if (key[field] !== text) key[field] = this.clipped(key[field] ? `${key[field]}\n\n${text}` : text, LIMITS.notes);
  }

  /** Counts one skipped item. In the report the count replaces a # in the phrase, or else goes before it. */
  countLeftOut(one: string, many = `${one}s`): void {
    this.leftOutCounts.set(one, { many, number: (this.leftOutCounts.get(one)?.number ?? 0) + 1 });
  }

  noteLeftOut(phrase: string): void {
    this.leftOutNotes.add(phrase);
  }

  result(): { mapData: MapData; unknown: Map<string, Hex[]>; leftOut: string[] } {
    const unknown = new Map<string, Hex[]>();
    for (const [hex, word] of this.unknownWords) {
      const hexes = unknown.get(word) ?? [];
      hexes.push(hex);
      unknown.set(word, hexes);
    }
    const counted = [...this.leftOutCounts].map(([one, { many, number }]) =>
      one.includes('#') ? plural(number, one, many).replace('#', String(number)) : count(number, one, many),
    );
    const all = [...counted, ...this.leftOutNotes];
    const rest = all.length > MOST_PHRASES ? [count(all.length - MOST_PHRASES, 'other thing')] : [];
    return { mapData: this.mapData, unknown, leftOut: [...all.slice(0, MOST_PHRASES), ...rest] };
  }

  private keyOf(hex: Hex): HexKey {
    const key = this.mapData.keys.get(hex) ?? {};
    this.mapData.keys.set(hex, key);
    return key;
  }

  private clipped(text: string, most: number): string {
    if (text.length > most) {
      this.countLeftOut(`the end of # text over ${most} characters`, `the ends of # texts over ${most} characters`);
    }
    return shortened(text, most);
  }
}
