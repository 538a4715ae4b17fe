import { ENTERED, EXPLORED, hexOf, SCOUTED, SEEN } from '../../map/map';
import { mapValues } from '../../values';
import { eachOf, type Old, type OldCampaign, remembered } from '../old';
import type { Step } from './step';

// What the players have seen of a place stays theirs. The rest becomes the GM's, since format 2 did not always record
// whether words were typed or came from a file (C15).

interface OldFeature {
  name: string;
  sight: 'landmark' | 'plain' | 'hidden';
  found?: 'told' | 'withheld';
}

interface OldKey {
  name?: string;
  features?: OldFeature[];
}

type Bits = Record<string, number | undefined>;

const SHOWN_BY = { landmark: SEEN, plain: ENTERED | SCOUTED, hidden: EXPLORED };

function wasShown({ sight, found }: OldFeature, fog: number): boolean {
  return (fog & (found === 'told' ? SEEN : SHOWN_BY[sight])) !== 0;
}

function wordsShown({ name, features = [] }: OldKey, fog: number): string[] {
  const shown = features.filter((one) => wasShown(one, fog)).map((one) => one.name);
  return name && (shown.length > 0 || fog & SHOWN_BY.plain) ? [name, ...shown] : shown;
}

function markedKey(key: OldKey, fog: number): Old {
  const features = key.features?.map(({ found, ...one }) => {
    if (!found && !wasShown(one, fog)) return one;
    return { ...one, knownTo: found || one.sight === 'hidden' ? 'all' : 'onSight' };
  });
  const isNamed = key.name && wordsShown(key, fog).length > 0;
  return { ...key, ...(isNamed && { knownTo: 'onSight' }), ...(features && { features }) };
}

function hexIn(page: string, cell: string): number {
  return hexOf(Number(page.slice(page.lastIndexOf('/') + 1)), Number(cell));
}

/** `withheld` is what a secretly lost party has seen, which its players are owed. */
const markedPage = remembered((keys: Old, id: string, fog?: Bits, withheld?: Bits) =>
  mapValues(keys, (key, cell) => markedKey(key as OldKey, (fog?.[cell] ?? 0) | (withheld?.[hexIn(id, cell)] ?? 0))),
);

function withheldOn(party: Old | undefined, page: string): Bits | undefined {
  const { at, adrift } = (party ?? {}) as { at?: { map: string } | null; adrift?: { withheld: Bits } | null };
  return at && page.startsWith(`${at.map}/`) ? adrift?.withheld : undefined;
}

/** The words on a lost party's map, for the hexes where it has since found something hidden. */
function knewOf(party: Old, { keys = {}, fog = {} }: OldCampaign): Record<string, string[]> {
  const knew: Record<string, string[]> = {};
  for (const [id, page] of Object.entries(keys)) {
    const withheld = withheldOn(party, id);
    for (const [cell, key] of withheld ? Object.entries(page as Record<string, OldKey>) : []) {
      const hex = hexIn(id, cell);
      const isNews = (one: OldFeature): boolean =>
        one.found === 'withheld' || (one.sight === 'hidden' && wasShown(one, withheld?.[hex] ?? 0));
      if (key.features?.some(isNews)) knew[hex] = wordsShown(key, (fog[id] as Bits | undefined)?.[cell] ?? 0);
    }
  }
  return knew;
}

/** Format 2 told a find from other news of a place only by its words. */
function isFind(text: unknown): boolean {
  return typeof text === 'string' && /^(Found: |Scouted to )/.test(text) && !/nothing of note\.$/i.test(text);
}

function markedParty(party: Old, old: OldCampaign): Old {
  const [knew, untold] = [knewOf(party, old), (party.untold ?? []) as Old[]];
  if (Object.keys(knew).length === 0 && !untold.some(({ text }) => isFind(text))) return party;
  return {
    ...party,
    untold: untold.map((line) => (isFind(line.text) ? { ...line, topic: 'find' } : line)),
    ...(Object.keys(knew).length > 0 && { adrift: { ...(party.adrift as Old), knew } }),
  };
}

/** Player view showed a picture unless it was turned off, so no GM has said that its labels may be read. */
const maps = eachOf((map) => {
  if (!map.picture) return map;
  const { gmOnly: _, ...picture } = map.picture as Old;
  return { ...map, picture };
});

const spots = eachOf((spot) => (spot.name ? { ...spot, knownTo: 'onSight' } : spot));

export const places: Step = {
  campaign(old) {
    const [party] = Object.values(old.parties ?? {});
    return {
      keys: mapValues(old.keys ?? {}, (page, id) =>
        markedPage(page, id, old.fog?.[id] as Bits | undefined, withheldOn(party, id)),
      ),
      parties: mapValues(old.parties ?? {}, (one) => markedParty(one, old)),
      maps: maps(old.maps),
      spots: spots(old.spots),
    };
  },
  line: (line) => (line.topic === 'place' && isFind(line.text) ? { ...line, topic: 'find' } : line),
};
