import type { FeatureKind } from '../../../model/map/hexKey';
import type { Ground } from '../../../model/world/tables';

export type Land = Ground | 'desert' | 'tundra' | 'jungle';

const words = (list: string): string[] => list.split(' ');

export const HEADS = words(
  'Alder Amber Apple Ash Aspen Badger Barley Bell Birch Bitter Black Bracken Bram Briar Bright Candle Chalk Cinder ' +
    'Clay Cold Copper Crane Crow Dun Elder Ember Fallow Fern Flint Fox Gander Glim Gorse Grey Hare Harrow Hart Hazel ' +
    'Heron Holly Honey Iron Kestrel Lark Linden Long Mallow Marl Mill Moss Nettle Oaken Otter Pike Plover Quill Raven ' +
    'Red Rook Rowan Rush Rye Sallow Salt Sedge Shale Sloe Sorrel Stan Swan Tallow Tansy Teasel Thistle Thorn Wether ' +
    'Whin Willow Winter Wren Yarrow',
);

export const TAILS = {
  anywhere: words('by cote cross field garth ham market mead stead stow thorpe ton well wick worth'),
  river: words('bank beck bourne bridge brook ferry ford lock wade weir'),
  shore: words('cove haven hithe mouth ness port quay sands strand wharf'),
  hills: words('barrow cliff combe crag down edge fell howe ridge tor'),
  woods: words('chase den glade grove holt hurst ley shaw wood'),
};

export const QUALIFIERS = words('Old New Upper Nether Little Great East West North South High Far');

// In these two lists, * is a place name.
export const CASTLES = ['* Keep', 'Castle *', '* Hold', 'Fort *'];
export const REGIONS = ['The * Marches', 'The * Reach', 'The Vale of *', 'The * Wilds', '* Country', 'The * Bounds'];

export const FOLK = words(
  'Abbot Archer Beggar Bishop Bride Captain Carter Cobbler Crone Drover Duchess Exile Falconer Fiddler Fool Giant ' +
    'Hangman Harper Hermit Hunter King Knight Liar Miser Orphan Pedlar Pilgrim Piper Poacher Queen Reeve Saint ' +
    'Sexton Smith Tailor Thief Tinker Traitor Warden Weaver Widow Witch',
).map((one) => `${one}’s`);

export const MOODS = words(
  'Ancient Ashen Black Blighted Broken Crooked Forgotten Forsaken Grey Haunted Hollow Humming Leaning Lonely ' +
    'Nameless Painted Pale Red Scarred Scorched Silent Sleeping Sunken Weathered Weeping Whispering White',
);

/** Names by kind, parted by commas. @ is one of FOLK, and ~ one of MOODS. */
export type Places = Partial<Record<FeatureKind, string>>;

export const SIGHTS_OF: Record<Land, Places> = {
  plains: {
    ruin: '~ farmstead, Burnt granary, @ folly, Sailless windmill, ~ manor, Plague village, Roofless tithe barn',
    stone: '~ menhir, @ mound, Ring of nine stones, Boundary stone, ~ barrow, Half-buried stone hand',
    tree: '~ elm, Orchard run wild, @ thorn, Tree of ribbons, Three poplars',
    shrine: 'Harvest altar, @ grave, ~ chapel, Straw god',
    other:
      'Turf maze, Old battlefield, @ well, Field of scarecrows, Horse fair ground, Sea of poppies, Dew pond, ' +
      '~ dyke, Row of beehives, Rabbit warren, @ acre, Empty sheepfold',
  },
  hills: {
    ruin: '~ hill fort, Cold lime kiln, Toppled beacon, @ cottage, Overgrown terraces, ~ wall',
    stone: '@ seat, ~ dolmen, Rocking stone, Line of cairns, ~ tor, Cup-marked rock',
    cave: 'Flooded tin mine, @ hole, ~ quarry, Breathing sinkhole',
    shrine: '~ hermitage, Spring of bent pins',
    tree: 'Wind-bent rowan, Crown of pines',
    other: 'Chalk hare, @ leap, Shepherds’ bothy, Echoing combe, Sour vineyard, ~ ravine',
  },
  forest: {
    tree: '~ oak, @ yew, Twined beeches, Tree full of nails, ~ grove, Lightning-split ash, Rookery, Door in a trunk',
    ruin: '~ hunting lodge, Ivy-choked gate, Chimney with no house, @ hut, ~ priory',
    stone: 'Mossy idol, @ table, ~ statue',
    shrine: 'Antler shrine, Ring of masks',
    cave: 'Bear’s den, Hollow under roots',
    other: 'Charcoal clamps, Toadstool ring, @ glade, ~ pool, Boar wallow, Bluebell dell, Old sawpit, Birdless thicket',
  },
  swamp: {
    ruin: 'Drowned belfry, ~ stilt house, Rotten causeway, Stranded barge, @ sluice',
    tree: '~ willow, Heronry, Stand of dead alders',
    shrine: 'Reed effigy, ~ totem',
    stone: 'Sinking statue, @ stepping stones',
    other: 'Peat cuttings, Eel traps, @ lantern, Bubbling mire, Floating island, ~ mere, Leech pools',
  },
  mountains: {
    stone: '@ tooth, ~ arch, Summit cairn, Face in the cliff, Field of boulders',
    cave: 'Ice cave, ~ mine, Whistling cleft, @ delving',
    ruin: '~ gatehouse, Stair to nowhere, Buried hospice, Snapped rope bridge',
    shrine: 'Storm bell, @ cell',
    other: '~ tarn, Eagles’ ledge, Hot spring, @ pass, Avalanche scar, Smoking vent',
  },
  desert: {
    ruin: '~ caravanserai, Dry cistern, Sand-choked street, Ship in the dunes, @ tomb',
    stone: '~ obelisk, Wind-carved pillars, Stone forest, Buried stone head',
    tree: 'Seven palms, ~ tamarisk',
    cave: 'Cave of handprints',
    other: 'Salt pan, Singing dunes, @ well, Field of glass, Bleached ribcage, Tar seep',
  },
  tundra: {
    stone: '@ cairn, ~ runestone, Frost-split boulder, Stone herdsmen',
    ruin: '~ longhouse, Abandoned sledges, Turf huts',
    shrine: 'Tusk arch, ~ spirit pole',
    tree: 'The last birch',
    cave: 'Meltwater tunnel',
    other: 'Reindeer crossing, Steaming pool, @ last camp, Beast in the ice, Cloudberry moor',
  },
  jungle: {
    ruin: '~ terraces, Root-split temple, Vine-hung arcade, @ last camp, Empty plantation',
    tree: 'Strangler fig, ~ kapok, Tree of bats',
    stone: 'Jade-eyed idol, ~ stele',
    shrine: 'Feathered altar',
    cave: 'Green sinkhole',
    other: 'Parrot cliff, Ant highway, Carrion flowers, ~ falls, Canopy walkway',
  },
  water: {
    ruin: '~ wreck, Drowned village, Mast above the water',
    stone: '@ rock, ~ stack, Gull skerry',
    other: 'Bell buoy, Slow whirlpool, Weed meadow, @ shoal',
  },
};

export const WAYSIDE = {
  road: {
    other: '@ Rest inn, Toll bar, Empty gibbet, Drovers’ pound, Wayside forge, Overturned wagon, Horse trough',
    stone: '~ milestone, Defaced signpost, @ cross',
    shrine: 'Travellers’ shrine',
    ruin: '~ coach house',
  },
  river: {
    other: '@ pool, Salmon leap, Beaver dam, ~ falls, Gold-panners’ bar, Osier beds, Fish weir',
    ruin: '~ watermill, Piers of a lost bridge, Rotting jetty',
    shrine: 'River god’s steps',
  },
  crossing: { other: '@ bridge, @ ford, Rope ferry, Toll bridge, ~ bridge, Covered bridge' },
} satisfies Record<string, Places>;

export const LANDMARKS: Places = {
  tower: '@ Tower, The ~ Spire, The ~ Watch, @ Beacon, The ~ Lantern',
  ruin: 'The ~ Abbey, The ~ Citadel, @ Gate, The ~ Aqueduct, @ Palace',
  stone: 'The ~ Colossus, @ Needle, The ~ Sisters, @ Throne',
  shrine: 'The ~ Dome, @ Steeple',
  tree: 'The ~ Tree',
};

export const HIDDEN = {
  secrets: {
    cave: 'Smugglers’ cellar, ~ grotto, @ bolthole, Crystal seam, Buried stair, Underground lake',
    ruin: '~ crypt, @ vault, Mosaic floor, Sealed library, ~ armoury, @ workshop',
    shrine: 'Outlawed god’s altar, ~ reliquary, Healing spring, @ oracle',
    stone: 'Map cut in stone, Fallen star, ~ waygate',
    other: '@ hoard, Lost pay chest, Rangers’ cache, Deserters’ camp, Moonshine still, Patch of rare herbs',
  },
  lairs: {
    cave: 'Troll hole, Wyrm’s den, Spider pit, Ogre’s larder, Goblin warren, ~ lair',
    ruin: 'Ghoul crypt, Brigands’ stockade, Wight’s hall, ~ prison',
    shrine: 'Cultists’ circle, Blood altar',
    other: 'Wyvern roost, Hag’s kitchen, Dire wolves’ range',
  },
} satisfies Record<string, Places>;
