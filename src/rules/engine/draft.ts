import {
  type Book,
  type Campaign,
  type Cells,
  type Collection,
  groupOf,
  nextOrder,
  type Records,
  type Scene,
  type Singles,
  turnScene,
} from '../../model/campaign';
import { groupName, isSplit, playedGroups } from '../../model/groups';
import type { Line, RuleId } from '../../model/journal/line';
import type { Roll } from '../../model/journal/roll';
import { difference } from '../../model/log/difference';
import type { Fact } from '../../model/log/facts';
import { applyWrite, type Copies, setFields, type Write } from '../../model/log/writes';
import type { Hex } from '../../model/map/hex';
import type { Creature } from '../../model/party/creature';
import type { Deed } from '../../model/party/deed';
import type { Due, DueShape } from '../../model/party/due';
import { inGroup } from '../../model/party/member';
import { clock, FIRST_GROUP, type Group } from '../../model/party/party';
import type { Id } from '../../model/values';
import type { Force, Step } from './commands';
import type { Dice } from './dice';

/** A reason not to act. The GM can go past a warning or a rule, but not past bad input. */
export interface Objection {
  level: Force | 'input';
  reason: string;
  rule?: RuleId;
  /** For an impassable hex, the reason in few enough words to fit on its tile. */
  briefly?: string;
  /** What the rule allows in its place. */
  instead?: Step;
}

export type Telling = Omit<Line, 'day' | 'time'> & Partial<Pick<Line, 'day' | 'time'>>;

/** Whose result the ledger holds for an event. */
export const OWN_RESULT = 1;
export const FROM_PLAYER = 2;

export function hasResult(campaign: Campaign, key: Id): boolean {
  return campaign.ledger[dayOfKey(key)]?.[key] !== undefined;
}

export function dayOfKey(key: Id): string {
  return key.slice(0, key.indexOf('/'));
}

export function creatureOfKey(key: Id): Id {
  return key.split('/')[2] ?? '';
}

/** How a group's keys name what is no creature, such as `party`. */
export function subjectIn(group: Id, subject: Id): Id {
  return group === FIRST_GROUP ? subject : `${subject}:${group}`;
}

const MOST_STEMS = 2000;
const keysByStem = new Map<string, Id[]>();

/** The numbered keys that begin alike. They are kept, since a key is looked up far faster the second time. */
function keysOf(stem: string): (occurrence: number) => Id {
  if (keysByStem.size >= MOST_STEMS) keysByStem.clear();
  const keys = keysByStem.get(stem) ?? [];
  if (keys.length === 0) keysByStem.set(stem, keys);
  return (occurrence) => (keys[occurrence] ??= stem + occurrence);
}

/**
 * One action being worked out. Play, a preview and a forecast all write on one. A record is never changed, only
 * replaced, but `scene` and `group` always show the latest: to remember them as they stand, take a `snapshot`.
 */
export class Draft {
  readonly scene: Scene;
  readonly objections: Objection[] = [];
  readonly lines: Line[] = [];
  /** The dues that were settled by a roll, unless only the outcome matters. */
  readonly rolls: { due: Due; roll: Roll; untallied?: string }[] = [];
  /** What has been done to the sheets, and is not yet among the campaign's deeds. */
  readonly deeds: Deed[] = [];
  /** How many writes have been made. */
  writes = 0;
  /** The ways already found from one hex to others, for a forecast that plays the same journey many times. */
  paths?: Map<string, Hex[] | null>;
  private copies: Copies;

  constructor(
    readonly before: Scene,
    /** Null in a preview. */
    readonly dice: Dice | null,
    /** False when only the outcome matters, so that no journal or deed is kept and no fog is lifted. */
    readonly records = true,
  ) {
    this.scene = { ...before };
    this.copies = new Set([this.scene]);
  }

  get group(): Group {
    return groupOf(this.scene);
  }

  /** Does something as another group. */
  as<T>(groupId: Id, work: () => T): T {
    const { id } = this.group;
    turnScene(this.scene, groupId);
    const result = work();
    if (this.scene.groups[id]) turnScene(this.scene, id);
    return result;
  }

  /** Does something as each group that is played, in turn. */
  asEach(work: () => void): void {
    for (const { id } of playedGroups(this.scene)) this.as(id, work);
  }

  /** Puts a group in view, and goes on as that group. */
  view(groupId: Id): void {
    turnScene(this.scene, groupId);
    this.set('about', { inView: groupId });
  }

  /** The lines that `work` tells are the world's, and name no group. */
  forAll(work: () => void): void {
    const from = this.lines.length;
    work();
    for (const line of this.lines.slice(from)) delete line.group;
  }

  creature(id: Id): Creature {
    return this.scene.creatures[id] as Creature;
  }

  change(change: Write): void {
    applyWrite(this.scene, change, this.copies);
    this.writes++;
  }

  put<C extends Collection>(part: C, record: Records[C]): void {
    this.change({ type: 'put', in: part, id: record.id, value: record } as Write);
  }

  /** A field set to `undefined` is taken away. */
  patch<C extends Collection>(part: C, id: Id, set: Partial<Records[C]>): void {
    this.change({ type: 'patch', in: part, id, set } as Write);
  }

  drop(part: Collection, id: Id): void {
    this.change({ type: 'drop', in: part, id });
  }

  set<S extends keyof Singles>(part: S, set: Partial<Singles[S]>): void {
    this.change({ type: 'set', in: part, set } as Write);
  }

  /** Writes cells on a page of a book. Null erases one. */
  mark<B extends Book>(book: B, page: Id, cells: Record<string, Cells[B] | null>): void {
    this.change({ type: 'mark', in: book, id: page, set: cells } as Write);
  }

  snapshot(): Scene {
    this.copies = new Set([this.scene]);
    return { ...this.scene };
  }

  /** One hex writes to the group ten times, so the draft copies it once. */
  setGroup(set: Partial<Group>): void {
    if (!this.copies.has(this.group)) {
      const value = { ...this.group };
      applyWrite(this.scene, { type: 'put', in: 'groups', id: value.id, value }, this.copies);
      this.copies.add(value);
    }
    setFields(this.group, set);
    this.writes++;
  }

  tell(line: Telling): void {
    if (!this.records) return;
    const { group } = this;
    const { chapter } = this.scene.player;
    const whose = isSplit(this.scene) && { group: groupName(this.scene, group.id) };
    const edition = line.rules && this.scene.settings.editions?.current;
    this.lines.push({
      day: group.day,
      time: clock(group),
      ...whose,
      ...line,
      ...(edition && { edition }),
      ...(chapter > 0 && { chapter }),
    });
  }

  /** Something that befell the party, and that the story tells of. */
  tellNews(text: string, rules: RuleId[], isSecret = false): void {
    this.tell({ topic: 'party', text, meaning: { kind: 'news' }, rules, ...(isSecret && { knownTo: 'gm' }) });
  }

  /** The action carries on as if overridden, so that a preview has both the price and every objection. */
  object(level: Force, rule: RuleId, reason: string, briefly?: string): void {
    this.objections.push({ level, rule, reason, ...(briefly && { briefly }) });
  }

  reject(reason: string): '' {
    this.objections.push({ level: 'input', reason });
    return '';
  }

  roll(key: Id, sides: number, draw = 0, due?: Due): number {
    if (!this.dice) throw new Error('A preview has no dice.');
    return this.dice(key, sides, draw, due);
  }

  /** A creature's keys go with it from group to group. Any other key is the group's own. */
  key(rule: string, subject: Id, occurrence: number | string = 1): Id {
    const { id, day } = this.group;
    return `${day}/${rule}/${id === FIRST_GROUP || this.scene.creatures[subject] ? subject : subjectIn(id, subject)}/${occurrence}`;
  }

  /** The key of the next time today that this rule touches this creature. */
  nextKey(rule: string, creature: Id): Id {
    const results = this.scene.ledger[this.group.day] ?? {};
    const keys = keysOf(this.key(rule, creature, ''));
    for (let occurrence = 1; ; occurrence++) {
      const key = keys(occurrence);
      if (results[key] === undefined && !this.scene.dues[key]) return key;
    }
  }

  /** Gives an event its result, unless it has one already. */
  once(key: Id, happen: () => void): void {
    if (hasResult(this.scene, key)) return;
    this.mark('ledger', dayOfKey(key), { [key]: OWN_RESULT });
    happen();
  }

  owe<D extends Due>(kind: DueShape<D>, fields: NoInfer<Omit<D, 'kind' | 'order'>>): void {
    const due = { kind: kind.name, ...fields, order: nextOrder(this.scene.dues) } as unknown as Due;
    const value = inGroup(due, this.group.id);
    if (hasResult(this.scene, value.id)) return;
    this.put('dues', value);
    if (value.creature) this.setGroup({ grid: [...this.group.grid, value.id] });
  }

  revise<D extends Due>(due: D, set: Partial<D>): void {
    this.put('dues', { ...due, ...set });
  }

  /** The objections that an action would raise, without carrying it out. */
  trial(attempt: (trial: Draft) => void): Objection[] {
    const trial = new Draft(this.scene, null, false);
    attempt(trial);
    return trial.objections;
  }

  clear(due: Due): void {
    this.drop('dues', due.id);
  }

  facts(): Fact[] {
    return [...difference(this.before, this.scene), ...this.lines.map((line) => ({ type: 'line' as const, line }))];
  }
}
