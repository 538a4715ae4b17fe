import { groupOf, type Scene } from '../../model/campaign';
import { faultInNewFact, firstFault } from '../../model/log/entrySchema';
import type { Fact } from '../../model/log/facts';
import type { Due } from '../../model/party/due';
import { followsOn } from '../day/together';
import type { Command, Force } from '../engine/commands';
import type { Dice } from '../engine/dice';
import { Draft, type Objection } from '../engine/draft';
import { inClockOrder } from '../engine/dues';
import { perform } from '../rolls/perform';
import { keepHistory } from '../sheets/history';
import { keepForGm } from '../sheets/keepForGm';
import { enterTheRest } from '../sheets/purse';
import { nameLostMarch } from '../travel/lostMarch';

export interface Decision {
  ok: true;
  label: string;
  facts: Fact[];
}

export interface Refusal {
  ok: false;
  /** The gravest first. */
  objections: [Objection, ...Objection[]];
}

const GRAVITY = { warning: 1, rule: 2, input: 3 } as const;

function refusal(objections: readonly Objection[], force?: Force): Refusal | null {
  const [gravest, ...others] = [...objections].sort((a, b) => GRAVITY[b.level] - GRAVITY[a.level]);
  if (!gravest || GRAVITY[gravest.level] <= (force ? GRAVITY[force] : 0)) return null;
  return { ok: false, objections: gravest.level === 'input' ? [gravest] : [gravest, ...others] };
}

/** A rule that is loaded only with the screen that needs it. Like a handler, it returns the words for Undo. */
export type Rule = (draft: Draft) => string;

function runOn(draft: Draft, { type }: Command): void {
  for (let next = followsOn(draft, type); next && perform(draft, next); next = followsOn(draft, type));
}

/** Turns a command into facts, or refuses it. It is pure: the same campaign, command and dice give the same facts. */
export function decide(scene: Scene, command: Command, dice: Dice): Decision | Refusal {
  return carryOut(
    scene,
    dice,
    (draft) => {
      const label = perform(draft, command);
      if (label && command.onward) runOn(draft, command);
      return label;
    },
    command.force,
  );
}

export function carryOut(scene: Scene, dice: Dice | null, rule: Rule, force?: Force): Decision | Refusal {
  const draft = new Draft(scene, dice);
  const label = rule(draft);
  if (scene.about.role === 'gm') nameLostMarch(draft);
  const refused = refusal(draft.objections, force);
  if (refused) return refused;
  enterTheRest(draft, label);
  if (scene.about.role === 'gm') keepHistory(draft);
  else if (draft.scene.player.sharing) keepForGm(draft, label);
  for (const { level, rule, reason } of draft.objections) {
    if (level === 'rule')
      draft.tell({ topic: 'override', text: `The GM overrides: ${reason}`, rules: rule ? [rule] : [] });
  }
  const facts = draft.facts();
  // Facts that fail their schema could be saved, but never restored from a backup.
  const fault = firstFault(facts, faultInNewFact);
  return fault ? { ok: false, objections: [{ level: 'input', reason: fault }] } : { ok: true, label, facts };
}

export interface Price {
  /** How far the party's clock moves. */
  minutes: number;
  /** What falls due, in clock order. A roll that an earlier result makes pointless is not made. */
  dues: Due[];
  objections: Objection[];
  /** The campaign before any of those dues is settled. */
  after: Scene;
}

/** What a command would cost, by the same rules but with no dice. */
export function preview(scene: Scene, command: Command): Price {
  const draft = new Draft(scene, null);
  perform(draft, command);
  const after = draft.scene;
  const dues = inClockOrder(after).filter(({ id }) => !scene.dues[id]);
  // A rest's hours pass only as its last due is settled.
  const end = Math.max(groupOf(after).awake, ...dues.map(({ at }) => at));
  return { minutes: end - groupOf(scene).awake, dues, objections: draft.objections, after };
}
