import type { Campaign } from '../../model/campaign';
import { type Hex, hexNumber } from '../../model/map/hex';
import type { MapData } from '../../model/map/mapData';
import { allParts } from './fingerprints';

/** What an import does to one entry: a hex of a key, or a row of a table. */
export interface Difference {
  /** `kept` is where the file says otherwise, and the GM's version stands. */
  kind: 'new' | 'changed' | 'gone' | 'kept';
  title: string;
  removed: string[];
  added: string[];
}

/** The hexes that a key changes, or would have but for the GM. */
export function keyDifferences(
  before: MapData,
  after: MapData,
  file: Pick<MapData, 'land' | 'keys'>,
  terrains: Campaign['terrains'],
): Difference[] {
  const said = ({ keys, land }: typeof file, hex: Hex): string[] => {
    const key = keys.get(hex) ?? {};
    const hidden = (key.features ?? []).flatMap(({ name, sight }) => (sight === 'hidden' ? name : []));
    const parts = allParts(key).map((part) => (hidden.includes(part) ? `${part} (hidden)` : part));
    return [...parts, terrains[land.get(hex) ?? '']?.name ?? ''].filter(Boolean);
  };
  const without = (some: string[], others: string[]): string[] => some.filter((part) => !others.includes(part));
  return [...new Set([...file.keys.keys(), ...after.keys.keys()])].flatMap((hex): Difference[] => {
    const old = before.keys.get(hex) ?? {};
    if (!file.keys.has(hex) && old === after.keys.get(hex)) return [];
    const [was, now] = [said(before, hex), said(after, hex)];
    const [title, removed, added] = [hexNumber(after.grid, hex), without(was, now), without(now, was)];
    if (removed.length + added.length === 0) {
      const unheeded = without(said(file, hex), now);
      const own = unheeded.length > 0 ? without(now, said(file, hex)) : [];
      return unheeded.length > 0 ? [{ kind: 'kept', title, removed: unheeded, added: own }] : [];
    }
    const isNew = removed.length === 0 && allParts(old).length === 0;
    return [{ kind: isNew ? 'new' : file.keys.has(hex) ? 'changed' : 'gone', title, removed, added }];
  });
}
