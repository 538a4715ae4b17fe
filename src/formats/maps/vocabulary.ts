import type { FeatureKind } from '../../model/map/hexKey';
import type { Id } from '../../model/values';
import type { Terrain } from '../../model/world/tables';

/** "default:v3_dead-tree hills1" becomes "default v dead tree hills". */
export function wordsIn(phrase: string): string {
  const parted = phrase
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return (parted.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []).join(' ');
}

function anyOf(words: string): RegExp {
  return new RegExp(`(?:^| )(?:${words.split(' ').join('|').replaceAll('_', ' ')})(?:e?s)?(?= |$)`);
}

/** The first that matches wins, so a forested mountain is a mountain. */
const TERRAIN_WORDS: readonly (readonly [Id, RegExp])[] = [
  ['water', /^(water|ocean)( |$)/],
  ['mountains', anyOf('mountain mountainous mtn volcano volcanic peak alpine crag')],
  ['hills', anyOf('hill hilly foothill highland upland downs mesa')],
  ['swamp', anyOf('swamp swampy swampland marsh marshy marshland wetland bog fen mire mangrove')],
  ['water', anyOf('water sea ocean lake loch bay lagoon reef shoal shallows')],
  ['jungle', anyOf('jungle rainforest rain_forest palm')],
  ['forest', anyOf('forest forested wood wooded woodland tree fir pine evergreen deciduous taiga grove')],
  ['tundra', anyOf('tundra ice icy snow snowy snowfield glacier arctic frozen')],
  ['desert', anyOf('desert dune sand badland barren waste wasteland cactus dead_soil broken_land')],
  [
    'plains',
    anyOf(
      'plain grass grassy grassland farm farmland field meadow prairie steppe savanna savannah pasture grazing ' +
        'cultivated scrub scrubland shrubland brush brushland bush heath moor moorland beach coast clear flat',
    ),
  ],
];

const FALLBACK_TERRAINS: Record<Id, Id> = { desert: 'plains', tundra: 'plains', jungle: 'forest' };

export function isStandardTerrain(id: Id): boolean {
  return TERRAIN_WORDS.some(([known]) => known === id);
}

function normalisedName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+|s$/g, '');
}

/** Finds the terrain that a phrase means: one of the campaign's by name, or else a standard one by its keywords. */
export class TerrainNames {
  private readonly found = new Map<string, Id | null>();
  private readonly byName: Map<string, Id>;

  constructor(private readonly terrains: readonly Terrain[] | undefined) {
    this.byName = new Map(terrains?.map(({ id, name }) => [normalisedName(name), id] as const).reverse());
  }

  /** Worldographer's "Flat Moor" names a terrain called Moor, or Moors. */
  named(phrase: string): Id | null {
    if (this.byName.size === 0) return null;
    return (
      this.byName.get(normalisedName(phrase)) ??
      this.byName.get(normalisedName(phrase.replace(/^(Flat|Other) /, ''))) ??
      null
    );
  }

  /** A standard terrain, or its fallback if the campaign has deleted it (desert, tundra or jungle). */
  standard(id: Id): Id {
    return !this.terrains || this.terrains.some((terrain) => terrain.id === id) ? id : (FALLBACK_TERRAINS[id] ?? id);
  }

  meaning(phrase: string): Id | null {
    if (!this.found.has(phrase)) {
      const words = wordsIn(phrase);
      const id = TERRAIN_WORDS.find(([, pattern]) => pattern.test(words))?.[0];
      this.found.set(phrase, this.named(phrase) ?? (id ? this.standard(id) : null));
    }
    return this.found.get(phrase) ?? null;
  }
}

const PLACE_WORDS: readonly (readonly [FeatureKind, RegExp])[] = [
  ['ruin', anyOf('ruin ruined dungeon pyramid tomb crypt')],
  ['city', anyOf('city capital metropolis')],
  ['town', anyOf('town')],
  ['village', anyOf('village thorp thorpe hamlet house hut')],
  ['castle', anyOf('castle keep fort fortress citadel stronghold palace')],
  ['tower', anyOf('tower watchtower lighthouse')],
  ['shrine', anyOf('shrine temple church cathedral chapel monastery abbey altar law chaos')],
  ['cave', anyOf('cave cavern mine lair')],
  ['stone', anyOf('stone monolith obelisk statue monument henge')],
];

export function placeKind(phrase: string): FeatureKind | null {
  const words = wordsIn(phrase);
  return PLACE_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

const COLOUR_WORDS: readonly (readonly [Id, RegExp])[] = [
  ['forest', /^dark-green$/],
  ['swamp', /^(blue-green|dark-gr[ae]y)$/],
  ['plains', /^(light-|dark-)?(green|soil)$/],
  ['desert', /^(light-|dark-)?(dust|sand)$/],
  ['mountains', /^(light-|dark-)?(rock|white)$/],
  ['hills', /^(light-)?gr[ae]y$/],
  ['water', /^(light-|dark-)?blue$/],
];

/** A guess at the terrain behind one of Text Mapper's background colours. */
export function terrainColoured(word: string): Id | null {
  return COLOUR_WORDS.find(([, pattern]) => pattern.test(word))?.[0] ?? null;
}

const QUALIFIER = /^(light|dark|dense|deep|heavy|thick|open|rolling|high|low|large|small|dead|rocky|and)$/;

/** Whether a phrase has only terrain words: true of "dense forest", false of "forest giant". */
export function isOnlyTerrain(phrase: string): boolean {
  const words = wordsIn(phrase.replace(/\d\D.*/, ' number')).split(' ');
  const known = (word: string): boolean =>
    TERRAIN_WORDS.some(([, pattern]) => pattern.test(word)) || terrainColoured(word) !== null;
  return words.some(known) && words.every((word) => known(word) || QUALIFIER.test(word) || placeKind(word) !== null);
}

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

export function colourOf(packed: number): Colour {
  return [(packed >> 16) & 255, (packed >> 8) & 255, packed & 255];
}

export function isBlue([red, green, blue]: Colour): boolean {
  return blue > red + 30 && blue > green - 15;
}

export function isRed([red, green, blue]: Colour): boolean {
  return red > 150 && Math.max(green, blue) < 70;
}

export function terrainLike(colour: Colour): Id | null {
  const [red, green, blue] = colour;
  if (isBlue(colour)) return 'water';
  return green > red + 15 && green > blue + 15 ? (green < 170 ? 'forest' : 'plains') : null;
}
