import { capital } from '../../../model/words';
import { readNotation, span } from '../../../model/world/notation';
import type { EncounterRow, EncounterTable } from '../../../model/world/tables';

/** A row's share is its weight, or how many results of the dice it covers. A bare line has a share of 1. */
type Row = string | [share: number, text: string, calls?: string];
type Table = Omit<EncounterTable, 'order'>;

const WEIGHTED = null;
const TRAVELLERS = 'travellers';
const OMENS = 'omens';
const RUINS = 'ruins';

function rowsOf(dice: string | null, rows: Row[]): EncounterRow[] {
  const notation = dice === null ? null : readNotation(dice);
  let next = notation ? span(notation)[0] : 0;
  return rows.map((row) => {
    const [share, text, calls = null] = typeof row === 'string' ? [1, row] : row;
    const low = next;
    next += share;
    return {
      text,
      weight: share,
      range: notation ? [low, next - 1] : null,
      calls,
    };
  });
}

function table(terrain: string, time: Table['time'], dice: string | null, rows: Row[]): Table {
  const id = time === 'any' ? terrain : `${terrain}-${time}`;
  const name = capital(time === 'any' ? terrain : `${terrain} by ${time}`);
  return { id, name, terrain, time, dice, rows: rowsOf(dice, rows) };
}

function called(id: string, dice: string, rows: Row[]): Table {
  return { ...table(id, 'any', dice, rows), terrain: null };
}

export const ENCOUNTER_TABLES: EncounterTable[] = [
  table('road', 'day', '2d6', [
    'A giant, walking off with the milestones in a sack',
    'A prison cart on its side, the guards gone, one prisoner still waiting politely',
    '2d4 bandits, collecting tolls in uniforms that do not fit',
    '4d10 sheep, filling the road while two drovers dispute whose they are',
    [2, 'Coming the other way:', TRAVELLERS],
    [1, 'Resting on the verge:', TRAVELLERS],
    'd4+2 riders, comparing every face with a badly drawn warrant',
    'A wine merchant with a broken axle, offering 2d6×5 silver for help',
    [1, 'Just off the road:', RUINS],
    'A saddled horse with a sealed letter in its bag, trotting home alone',
  ]),
  table('road', 'night', 'd8', [
    'd4+1 thieves, quietly cutting the picket line while a friend asks for directions',
    '2d4 stray dogs, circling the food; one wears a jewelled collar',
    'A courier on a foundered horse, demanding a fresh one in the name of the crown',
    'd4+1 smugglers with muffled wheels, who take the party for their buyers',
    'A hanged man, carrying his rope and looking for the judge',
    'An unlit coach, which stops and opens its door',
    [1, 'Asking to share the camp:', TRAVELLERS],
    [1, '', OMENS],
  ]),
  table('plains', 'day', 'd8+d12', [
    [2, 'A young dragon, flying low to make the herds run'],
    [2, 'A grass fire, d4+1 miles upwind, with every animal running ahead of it'],
    [2, '2d4 centaurs, racing for a wager and in need of a judge'],
    [2, '2d6 herders on ponies, searching for a stolen white bull'],
    [2, '6d10 wild cattle, standing in a ring around their calves'],
    [2, 'Visible from a mile away:', TRAVELLERS],
    [2, 'd4+1 lions, asleep around the only waterhole'],
    [2, 'Deep in the grass:', RUINS],
    [2, '2d6 goblins, sailing a stolen wagon under a patchwork sheet'],
    'An empty suit of armour, ploughing a furrow that runs back to the horizon',
  ]),
  table('plains', 'night', WEIGHTED, [
    [4, '2d4 hyenas, testing the camp from a different side each time'],
    [3, 'A wild stallion, calling the tame animals away'],
    [3, 'd4+1 young raiders, each sworn to steal one thing without drawing blood'],
    [2, 'A stampede, felt through the ground a minute before it arrives'],
    [2, '2d4 ghouls, digging over an old battlefield by a tidy plan'],
    [2, '', OMENS],
    'The campfires of a vast army, which leave no ash by morning',
    'A scarecrow, nearer at every change of watch',
  ]),
  table('hills', 'day', '2d6', [
    'A hillside opens one eye and asks what year it is',
    'A griffon, struggling to take off with a live ram',
    'An ogre, wearing a bell and tenderly herding 3d6 stolen goats',
    '2d4 miners, digging at a collapsed shaft from which someone is knocking',
    'A shepherd child, who knows every path and charges by the question',
    [1, 'Over the next rise:', TRAVELLERS],
    '2d6 clansfolk on a cattle raid, an hour ahead of the owners',
    [1, 'On the skyline:', RUINS],
    '2d4 outlaws, levering a boulder into place above the path',
    'A bear, raiding the hives of a beekeeper who is up a tree',
    'A manticore with a broken wing, offering secrets for meat',
  ]),
  table('hills', 'night', 'd8', [
    'A barrow king, walking his borders and demanding one coin in rent',
    '2d4 wolves, driving a flock of sheep straight through the camp',
    'd4+1 grave robbers, hurrying to put something back',
    '2d6 goblins, moving house with all their furniture',
    'A beacon flares on a summit; its wounded keeper stumbles down',
    'Fiddle music from a door in the slope that was not there at dusk',
    'A shepherd, begging to be tied up before the moon rises',
    [1, '', OMENS],
  ]),
  table('forest', 'day', 'd8+d12', [
    [2, 'A walking oak, looking for whoever carved initials in it'],
    [2, 'd4+1 giant spiders, lowering a wrapped bundle that is still swearing'],
    [2, '2d4 poachers, who have shot a deer with a golden collar and regret it'],
    [2, '2d4 wolves, trailing a lame elk'],
    [2, 'A wild sow with 2d4 piglets, rooting up the path and a buried strongbox'],
    [2, 'Going in circles:', TRAVELLERS],
    [2, 'd4+1 charcoal burners, who will not say what else is in the mound'],
    [2, 'Under the ivy:', RUINS],
    [2, 'd4+2 elven wardens, moving the trail markers to lead strangers away'],
    'A unicorn in a snare, with hunting horns drawing near',
  ]),
  table('forest', 'night', WEIGHTED, [
    [4, 'A bear, patiently working out how the food is tied up'],
    [3, '2d4 wolves, sitting just beyond the light as if waiting for an order'],
    [3, '2d6 sprites, trading small belongings for acorns of equal weight'],
    [2, 'd4+2 outlaws, carrying a feverish leader and looking for a healer'],
    [2, 'An owl, repeating what was said at another camp last night'],
    [2, '', OMENS],
    'A hut on the move, its owner leaning out to ask for salt',
    'An antlered rider with 2d6 pale hounds, offering a head start',
  ]),
  table('swamp', 'day', '2d6', [
    'A hydra, its heads quarrelling over a single eel',
    'A bog witch, hanging out washing that includes somebody’s shadow',
    '2d4 lizardfolk, rebuilding a fish weir and wary of anyone with an axe',
    'A crocodile, lying where the plank walk is missing a plank',
    '2d6 leeches as long as a forearm, dropping from the reeds',
    'd4+1 peat cutters, arguing over a leathery corpse in a gold torc',
    [1, 'Stuck to the waist in mud:', TRAVELLERS],
    'An eel catcher on stilts, selling a dry shortcut',
    [1, 'Half sunk:', RUINS],
    'A toad the size of a cart, with a lantern still glowing inside it',
    'A troll, damming the channel to flood a village that cheated it',
  ]),
  table('swamp', 'night', 'd8', [
    '2d4 drowned soldiers, wading in file and asking the way to the war',
    'd4+1 marsh lights, posing as the windows of an inn',
    'Black water, rising through the camp a hand deep every hour',
    'A python, sliding into the warmest bedroll',
    '2d6 giant mosquitoes, settling on whoever snores',
    'd4+1 masked villagers, poling a bound offering to the deep pool',
    'Every frog falls silent, in a line that is moving this way',
    [1, '', OMENS],
  ]),
  table('mountains', 'day', '2d6', [
    'A dragon, scraping off its old skin on a crag and anxious not to be seen',
    'Two giants, playing catch across the gorge with pieces of the bridge',
    'd4+1 harpies, singing from the far side of a crevasse',
    'A rockfall takes the path and lays bare a bronze door',
    '2d6 wild goats, licking salt from a ledge that offers a way up',
    [1, 'On a path too narrow to pass:', TRAVELLERS],
    '2d4 dwarven surveyors, certain that this peak has moved',
    [1, 'Above the pass:', RUINS],
    'A snow leopard, stalking whoever walks last',
    'A hermit, lowering a basket with a shopping list and a ruby',
    'A wyvern, teaching its chick to hunt, with the party as the lesson',
  ]),
  table('mountains', 'night', WEIGHTED, [
    [4, 'A cave bear, coming home to find the party in its place'],
    [3, '2d4 smugglers, roped together, crossing without lamps and one short'],
    [3, '2d6 kobolds, tunnelling up under the baggage by mistake'],
    [2, 'An avalanche on the next slope, then a faint horn from under it'],
    [2, 'A frozen climber, who sits down in camp and asks if the others made it'],
    [2, '', OMENS],
    'A shaggy white giant, leaving a lost child at the edge of the camp',
    'A star falls on the ridge, and 3d6 torches set out towards it',
  ]),
  table('water', 'day', '2d6', [
    'A serpent longer than the boat, rubbing old harpoons off against the hull',
    'A water spirit, returning everything ever thrown in, with force',
    '2d6 pirates, posing as the crew of a sinking barge',
    'A drifting tree, with 2d4 stranded hens and a priest aboard',
    'A sunken snag, marked by the mast of the last boat to find it',
    'd4+1 fishers, hauling on a net that is hauling back',
    [1, 'Waving from a raft:', TRAVELLERS],
    'A customs boat with 2d4 officers, behind on their seizures',
    [1, 'On an islet:', RUINS],
    'd4+1 merfolk, selling salvage to buy back a captured sister',
    'A turtle with an orchard on its back, about to dive',
  ]),
  table('water', 'night', 'd8', [
    '2d4 wreckers, showing a false light on the rocks',
    'd4+1 drowned sailors, climbing aboard to take their turn on watch',
    'Something has the mooring rope and is gently towing it away',
    'A funeral boat, burning, whose passenger sits up and coughs',
    '2d4 otters, opening the stores with surprising skill',
    'A hooded ferryman, one passenger short of his count',
    'Bells and lit windows, far down under the water',
    [1, '', OMENS],
  ]),
  table('desert', 'any', 'd8+d12', [
    [2, 'A sphinx, out of riddles and willing to pay for a new one'],
    [2, 'A wind spirit, burying a road and uncovering another'],
    [2, 'd4+1 giant scorpions, dug in around a dead camel and its full waterskins'],
    [2, '2d6 veiled riders, asking who gave leave to drink from their well'],
    [2, 'A salt caravan of 4d6 camels, whose guide died yesterday'],
    [2, 'Down to their last mouthful:', TRAVELLERS],
    [2, '2d4 jackals, digging where the sand is damp'],
    [2, 'Bared by the wind:', RUINS],
    [2, '', OMENS],
    '2d6 withered bearers, carrying an empty throne and seeking someone to fill it',
  ]),
  table('tundra', 'any', WEIGHTED, [
    [4, '5d10×10 reindeer, crossing the way ahead with their herders behind'],
    [3, '2d4 thin wolves, walking in the party’s footprints'],
    [3, 'A white bear, breaking into a cache marked for travellers in need'],
    [2, 'd4+1 mammoths, trying to pull a calf from a thaw pit'],
    [2, 'A sledge with 2d4 dogs in harness and nobody driving'],
    [2, 'Snow-blind:', TRAVELLERS],
    [1, 'Melting out of the ice:', RUINS],
    [1, '', OMENS],
    'A barefoot woman, asking for a gift of warmth; fires sink as she nears',
  ]),
  table('jungle', 'any', '2d6', [
    'A feathered lizard as tall as a house, guarding d4+1 eggs',
    'A flowering vine, calling for help in the voice of its last meal',
    'A jaguar, hauling its kill into the tree overhead, boots and all',
    'A river of ants, ten paces wide and turning this way',
    '3d6 monkeys, stealing anything bright and paying in fruit',
    '2d4 hunters, who have watched for a day and have advice',
    [1, 'Shaking with fever:', TRAVELLERS],
    [1, 'Gripped by roots:', RUINS],
    'd4+1 porters, deserting an expedition with its only map',
    [1, '', OMENS],
    'An old ape in a priest’s collar, sweeping a paved road that leads into the trees',
  ]),
  called(TRAVELLERS, 'd12', [
    '2d6 pilgrims, carrying a bell that must not ring until they arrive',
    'A tinker, selling a map that is right about all but one thing',
    'A tax collector with d4+1 guards, none of them paid since spring',
    'Two newlyweds, a day ahead of both families',
    '2d4 actors, still in costume after leaving town in a hurry',
    'A knight, looking for someone to whom to surrender',
    'A midwife, summoned by a letter dated next week',
    '3d6 villagers, who left home with the doors of their houses and will not say why',
    'A bounty hunter and a prisoner, each claiming to be the bounty hunter',
    'An apprentice, leading a goat and calling it Master',
    'd4+1 treasure seekers, with one share more than they have survivors',
    'A mapmaker, paying 2d6 silver for a true account of the way behind',
  ]),
  called(OMENS, 'd8', [
    'Birds pass overhead for an hour, all fleeing the place the party is bound for',
    'Every flame leans north, against the wind',
    'The party’s tracks show one more walker than the party has',
    'A bell tolls 2d4 times, far from any tower',
    'A familiar star is missing',
    'A hare lays a rusty key at someone’s feet and waits',
    'All the iron in the packs is warm to the touch',
    'A fresh grave marker bears a companion’s name, misspelled',
  ]),
  called(RUINS, 'd10', [
    'A watchtower with no stairs, and smoke rising from the top',
    'A shrine whose idol has been turned to face the wall',
    'A stone head the size of a barn, with bees going in at the ear',
    '2d4 standing stones, and a newly dug hole for one more',
    'A bathhouse with one pool still hot, and wet footprints leading away',
    'A well, chained shut from the inside',
    'An inn without a roof, its table laid for d6+2 guests',
    'A lone archway, through which the weather is different',
    'A tomb with a tunnel dug out of it, and a dropped purse of 3d6×10 old coins',
    'A mill with neither sails nor wheel, still grinding',
  ]),
].map((table, index) => ({ ...table, order: index + 1 }));
