import * as v from 'valibot';
import { PhoneSchema, type Player, PlayerSchema } from './exchange/codes';
import { HexKeySchema } from './map/hexKey';
import { HexMapSchema } from './map/map';
import { SpotSchema, VisitsSchema } from './map/spot';
import { CreatureSchema, type Item, ItemSchema, isPurse, VehicleSchema } from './party/creature';
import { DeedsSchema } from './party/deed';
import { DueSchema } from './party/due';
import { type Group, GroupSchema } from './party/party';
import { KnownSiteSchema } from './party/site';
import { type Settings, SettingsSchema } from './settings';
import { CountSchema, type Id, IdSchema, NameSchema } from './values';
import { EncounterTableSchema, PreparationSchema, TerrainSchema, WeatherTableSchema } from './world/tables';
import { ThreadSchema } from './world/thread';

export type RulesetId = Id;

export const AboutSchema = v.object({
  /** Shared with other phones, unlike the key under which this phone stores the campaign. */
  id: IdSchema,
  name: NameSchema,
  ruleset: IdSchema,
  role: v.picklist(['gm', 'player']),
  /** Secret: every app die follows from it. */
  seed: IdSchema,
  /** The group on screen. No rule reads it. */
  inView: IdSchema,
});
export type About = v.InferOutput<typeof AboutSchema>;

/** Collections of whole records, by id. */
export const RECORD_SCHEMAS = {
  groups: GroupSchema,
  creatures: CreatureSchema,
  items: v.pipe(
    ItemSchema,
    v.check((item) => item.amount >= 0 || isPurse(item), 'An amount cannot be negative.'),
  ),
  vehicles: VehicleSchema,
  spots: SpotSchema,
  sites: KnownSiteSchema,
  dues: DueSchema,
  terrains: TerrainSchema,
  weatherTables: WeatherTableSchema,
  encounterTables: EncounterTableSchema,
  preparations: PreparationSchema,
  deeds: DeedsSchema,
  phones: PhoneSchema,
  maps: HexMapSchema,
} as const;
export type Collection = keyof typeof RECORD_SCHEMAS;
export type Records = { [C in Collection]: v.InferOutput<(typeof RECORD_SCHEMAS)[C]> };

/** Collections of sparse pages, which are written a cell at a time. */
export const CELL_SCHEMAS = {
  /** For each recent day, the event keys that have had their result: 1 on this phone, 2 on a player's. */
  ledger: v.picklist([1, 2]),
  /** For each character, the hexes that they have blazed. */
  blazes: v.object({ terrain: IdSchema, label: v.string(), secret: v.optional(v.boolean()) }),
  /** For each chunk of a map, its hexes' terrain, roads and rivers, keys, and what the players know of them. */
  land: IdSchema,
  links: CountSchema,
  keys: HexKeySchema,
  fog: CountSchema,
  visits: VisitsSchema,
  /** Threads by id, spread over a few pages, and what brings each back: see `world/threads.ts`. */
  threads: ThreadSchema,
  cues: v.union([v.array(IdSchema), CountSchema]),
  /** Pages `creatures` and `items`: what each that the kept deeds have changed was before them. False is absence. */
  earlier: v.union([CreatureSchema, ItemSchema, v.literal(false)]),
} as const;
export type Book = keyof typeof CELL_SCHEMAS;
export type Cells = { [B in Book]: v.InferOutput<(typeof CELL_SCHEMAS)[B]> };

export const SINGLE_SCHEMAS = { about: AboutSchema, settings: SettingsSchema, player: PlayerSchema } as const;
export interface Singles {
  about: About;
  settings: Settings;
  player: Player;
}

export type Collections = { [C in Collection]: Record<Id, Records[C]> };
export type Books = { [B in Book]: Record<Id, Record<string, Cells[B]>> };
export type Campaign = Singles & Collections & Books;

/** The state before a log's first entry, which fills it. */
export function blankCampaign(): Campaign {
  const parts = Object.keys({ ...SINGLE_SCHEMAS, ...RECORD_SCHEMAS, ...CELL_SCHEMAS });
  return Object.fromEntries(parts.map((part) => [part, {}])) as unknown as Campaign;
}

/** A symbol, so that nothing that lists, stores or compares a campaign's parts can meet it. */
const ACTING = Symbol('acting group');

/** What a rule is given: the campaign, and which group it acts on. A spread keeps that, and JSON or a clone does not. */
export type Scene = Campaign & { readonly [ACTING]: Id };

export function sceneOf(campaign: Campaign, groupId: Id): Scene {
  return { ...campaign, [ACTING]: groupId };
}

/** For a draft, whose scene is its own to change. */
export function turnScene(scene: Scene, groupId: Id): void {
  Object.assign(scene, { [ACTING]: groupId });
}

export function groupOf(scene: Scene): Group {
  return scene.groups[scene[ACTING]] as Group;
}

/** For the app and its storage. A rule is given its scene. */
export function sceneInView(campaign: Campaign): Scene {
  return sceneOf(campaign, campaign.about.inView);
}

export function groupInView({ groups, about }: Campaign): Group {
  return groups[about.inView] as Group;
}

/** What journal lines call the place where the party is, if it is at one that can be come back to. */
export function placeTag(scene: Scene): { at?: Id } {
  const { at, spot, crossing } = groupOf(scene);
  const tag = at ? `${at.map}/${at.hex}` : spot;
  return tag && !crossing ? { at: tag } : {};
}

interface Ordered {
  id: Id;
  order: number;
}

const sorted = new WeakMap<object, readonly Ordered[]>();

/** Records in their own order; an object's key order does not survive undo or storage. */
export function inOrder<T extends Ordered>(records: Record<Id, T>): readonly T[] {
  let list = sorted.get(records);
  if (!list) {
    list = Object.values(records).sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
    sorted.set(records, list);
  }
  return list as readonly T[];
}

export function byId<T extends { id: Id }>(records: readonly T[]): Record<Id, T> {
  return Object.fromEntries(records.map((record) => [record.id, record]));
}

export function nextOrder(records: Record<Id, Ordered>): number {
  return Object.values(records).reduce((last, { order }) => Math.max(last, order), 0) + 1;
}

const packs = new WeakMap<object, Map<Id, Id[]>>();

export function itemsOf({ items }: Pick<Campaign, 'items'>, owner: Id): Item[] {
  let owned = packs.get(items);
  if (!owned) {
    owned = new Map();
    for (const item of inOrder(items)) owned.set(item.owner, [...(owned.get(item.owner) ?? []), item.id]);
    packs.set(items, owned);
  }
  return (owned.get(owner) ?? []).map((id) => items[id] as Item);
}

type Placed = Partial<Ordered> & { owner?: unknown };

/** Keeps what is remembered of a collection true as one record is written. One that stays in its place needs no new sort. */
export function recordsChange(before: object, after: object, was?: Placed, is?: Placed): void {
  const stays = was && is && was.order === is.order && was.owner === is.owner;
  const [list, owned] = stays ? [sorted.get(before), packs.get(before)] : [];
  if (list)
    sorted.set(
      after,
      list.map((record) => (record === was ? (is as Ordered) : record)),
    );
  else sorted.delete(after);
  if (owned) packs.set(after, owned);
  else packs.delete(after);
}
