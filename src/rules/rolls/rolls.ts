import type { Campaign, Scene } from '../../model/campaign';
import { type Outcome, type Roll, totalOf } from '../../model/journal/roll';
import type { Bonus, Creature } from '../../model/party/creature';
import { isBlank, trackOn } from '../../model/party/creature';
import { creatureOf, type Due } from '../../model/party/due';
import { type Edge, faultIn, type Id, whole } from '../../model/values';
import { listed } from '../../model/words';
import type { Answer, Natural } from '../engine/commands';
import { type Draft, hasResult } from '../engine/draft';
import type { Ask } from '../engine/dueKind';
import { duesOf, inClockOrder, kindOf, openDues, waiting } from '../engine/dues';
import type { Handlers } from '../engine/ruleset';
import { claimRoll, doDeed, hasDeed } from '../sheets/deeds';
import { present } from '../sheets/members';
import { timingOf } from '../sheets/moments';
import { tracksOf } from '../sheets/tracks';

export const PASS_OR_FAIL = [
  ['success', 'Success'],
  ['failure', 'Failure'],
] as const;

export const TotalSchema = whole('A total', -50, 100);
const FindSchema = whole('The find', 0, 1000);

/** Advantage and disadvantage cancel (C6), however many there are of each. */
export function combined(...edges: Edge[]): Edge {
  const up = edges.includes('advantage');
  const down = edges.includes('disadvantage');
  return up === down ? 'none' : up ? 'advantage' : 'disadvantage';
}

/** Names the bonus on the sheet that a roll uses. */
export function using(creature: Creature | undefined, skill: Bonus): Pick<Ask, 'skill' | 'blank'> {
  return { skill, blank: isBlank(creature, skill) };
}

/** The roll that a due calls for, with the GM's overrides, or null when it is not a roll. */
export function askFor(scene: Scene, due: Due): Ask | null {
  const ask = kindOf(scene, due).ask?.(scene, due);
  if (!ask) return null;
  return { ...ask, dc: ask.dc === null ? null : (due.dc ?? ask.dc), edge: combined(ask.edge, due.edge ?? 'none') };
}

function facesOf(draft: Draft, due: Due, ask: Ask, answer: Answer): number[] {
  if (answer.by === 'table') return [answer.face];
  if (answer.by === 'total' && answer.natural) return [answer.natural];
  if (answer.by !== 'app') return [];
  const { die, dice = 1 } = ask;
  const face = (nth: number): number => {
    let total = 0;
    for (let draw = nth * dice; draw < (nth + 1) * dice; draw++) total += draft.roll(due.id, die, draw, due);
    return total;
  };
  return ask.edge === 'none' ? [face(0)] : [face(0), face(1)];
}

/** Any face that is no natural 1 or 20. */
const ORDINARY_FACE = 10;

function outcomeOf(scene: Scene, due: Due, ask: Ask, face: number, total: number): Outcome | null {
  if (ask.dc === null) return null;
  const met = ask.under ? total <= ask.dc : total >= ask.dc;
  return kindOf(scene, due).judge?.(scene, face, total, ask.dc) ?? (met ? 'success' : 'failure');
}

/** The natural faces that would change what a called total comes to. A critical success is no better than a success. */
export function naturalsThatMatter(scene: Scene, due: Due, ask: Ask, called: number): Natural[] {
  const result = (face: number): string | undefined =>
    outcomeOf(scene, due, ask, face, called + (ask.unknown ?? 0))?.replace('criticalSuccess', 'success');
  return ([1, 20] as const).filter((face) => result(face) !== result(ORDINARY_FACE));
}

function rollFor(draft: Draft, due: Due, ask: Ask, answer: Answer): Roll {
  const { label, die, edge, dc, under } = ask;
  const faces = facesOf(draft, due, ask, answer);
  const face = faces.length === 0 ? null : edge === 'disadvantage' ? Math.min(...faces) : Math.max(...faces);
  const rolled =
    answer.by === 'total' ? { face, called: answer.total, bonus: ask.unknown ?? 0 } : { face, bonus: ask.bonus };
  const total = totalOf(rolled);
  const given = answer.by === 'outcome' ? answer.outcome : null;
  const outcome = total === null ? given : outcomeOf(draft.scene, due, ask, face ?? ORDINARY_FACE, total);
  return {
    label,
    by: answer.by,
    die,
    faces,
    ...rolled,
    edge,
    dc,
    outcome,
    ...(under && { under }),
    ...(ask.dice && { dice: ask.dice }),
  };
}

function resolve(draft: Draft, due: Due, ask: Ask, answer: Answer): void {
  const roll = rollFor(draft, due, ask, answer);
  const creature = creatureOf(due);
  const time = draft.group.dawn + due.at;
  draft.clear(due);
  draft.once(due.id, () => {
    const place = draft.lines.length;
    const result = kindOf(draft.scene, due).rolled?.(draft, due, roll, answer);
    if (draft.records) draft.rolls.push({ due, roll, untallied: result?.untallied });
    // A roll that changed nothing has still been made.
    if (creature && draft.records && !hasDeed(draft, due.id))
      doDeed(draft, { does: 'nothing', sheet: creature, ...timingOf(draft.scene, due) });
    if (!result || !draft.records) return;
    const { untallied: _untallied, ...told } = result;
    draft.tell({
      time,
      rules: ask.rules,
      key: due.id,
      roll,
      ...(creature && { creature }),
      ...(ask.secret && { knownTo: 'gm' }),
      ...told,
    });
    // The roll reads before whatever followed from it.
    draft.lines.splice(place, 0, ...draft.lines.splice(-1));
  });
}

function appRolls({ scene }: Draft, due: Due): boolean {
  const { deliberate, diceSetting = 'playerDice' } = kindOf(scene, due);
  return !deliberate && scene.settings[diceSetting] === 'app';
}

/** Whether something waits for the table. A preview settles nothing, so it looks past what the app would roll. */
export function needsPerson(draft: Draft): boolean {
  return duesOf(draft.scene).some((due) => draft.dice !== null || !appRolls(draft, due));
}

/** Which of the players' rolls the app is told to make, besides those that it always does. */
type Told = 'none' | 'entered' | 'all';

function settleOne(draft: Draft, due: Due, told: Told): boolean {
  const { scene } = draft;
  const rule = kindOf(scene, due);
  const creature = creatureOf(due);
  const absent = creature && !present(scene).some(({ id }) => id === creature);
  // A result can arrive from a player's phone while the roll is owed here.
  if (
    absent ||
    hasResult(scene, due.id) ||
    (creature && claimRoll(draft, creature, timingOf(scene, due))) ||
    rule.moot?.(scene, due)
  ) {
    draft.clear(due);
  } else if (rule.lapses?.(draft, due)) {
    return true;
  } else if (rule.automatic) {
    draft.clear(due);
    draft.once(due.id, () => rule.automatic?.(draft, due));
  } else {
    const ask = appRolls(draft, due) || (told !== 'none' && creature) ? askFor(scene, due) : null;
    if (!ask || (ask.blank && told !== 'all')) return false;
    resolve(draft, due, ask, { by: 'app' });
  }
  return true;
}

/** Works through the dues until each one left needs a person. */
export function settle(draft: Draft, told: Told = 'none'): void {
  if (!draft.dice) return;
  while (waiting(draft.scene) && openDues(draft.scene).some((due) => settleOne(draft, due, told)));
  if (!waiting(draft.scene) && draft.group.grid.length > 0) draft.setGroup({ grid: [] });
}

function faultInAnswer(ask: Ask, answer: Answer): string | null {
  const { die, dice = 1 } = ask;
  if (answer.by === 'table' && !(Number.isInteger(answer.face) && answer.face >= dice && answer.face <= dice * die)) {
    return `${ask.dice ?? 'A '}d${die} shows a whole number from ${dice} to ${dice * die}.`;
  }
  if (answer.by === 'total') return faultIn(TotalSchema, answer.total);
  if (answer.by === 'outcome' && !ask.outcomes.some(([outcome]) => outcome === answer.outcome)) {
    return 'This roll has no such outcome.';
  }
  return answer.by === 'outcome' ? faultIn(FindSchema, answer.found ?? 0) : null;
}

function passOnOptional(draft: Draft): string {
  for (const due of inClockOrder(draft.scene)) {
    const ask = askFor(draft.scene, due);
    if (ask?.optional) resolve(draft, due, ask, { by: 'waived' });
  }
  return draft.writes === 0 ? draft.reject('No optional roll is waiting.') : 'skipping the checks';
}

/** A grid of rolls closes as it is filled, so what it came to is said in one line. */
function sumUp(draft: Draft, before: Campaign): void {
  const changes = present(draft.scene).flatMap((creature) => {
    const was = before.creatures[creature.id] ?? creature;
    const moved = tracksOf(before, creature).flatMap(({ id, name }) =>
      trackOn(creature, id) === trackOn(was, id) ? [] : `${name} ${trackOn(creature, id)}`,
    );
    return moved.length > 0 ? `${creature.name} is at ${moved.join(' and ')}` : [];
  });
  const time = Math.max(...draft.lines.map((line) => line.time));
  if (changes.length > 0)
    draft.tell({ topic: 'party', time, text: `After the rolls: ${changes.join('; ')}.`, knownTo: 'gm' });
}

declare module '../engine/commands' {
  interface Commands {
    answer: { due: Id; answer: Answer };
    /** `waive` passes on the optional rolls instead. `entered` leaves the rolls that have no bonus entered. */
    rollRest: { waive?: boolean; entered?: boolean };
    adjustRolls: { dues: Id[]; dc?: number; edge?: Edge };
  }
}

export const rollHandlers: Handlers = {
  answer(draft, { due: id, answer: given }) {
    const due = openDues(draft.scene).find((open) => open.id === id);
    const ask = due && askFor(draft.scene, due);
    if (!due || !ask) return draft.reject('That roll is not waiting.');
    const answer: Answer = given.by === 'total' && !ask.skill ? { by: 'table', face: given.total } : given;
    const fault = faultInAnswer(ask, answer);
    if (fault) return draft.reject(fault);
    resolve(draft, due, ask, answer);
    const creature = creatureOf(due);
    return creature ? `${draft.creature(creature).name}'s roll` : ask.title;
  },

  rollRest(draft, { waive, entered }) {
    if (waive) return passOnOptional(draft);
    const [before, told] = [draft.snapshot(), draft.lines.length];
    const [first] = openDues(draft.scene);
    const ask = first && askFor(draft.scene, first);
    if (first && ask && !(entered && ask.blank)) resolve(draft, first, ask, { by: 'app' });
    settle(draft, entered ? 'entered' : 'all');
    if (draft.lines.slice(told).filter(({ roll, creature }) => roll && creature).length > 2) sumUp(draft, before);
    return draft.writes === 0 ? draft.reject('No roll is waiting.') : 'the rolls';
  },

  adjustRolls(draft, { dues, dc, edge }) {
    if (dues.length === 0 || (dc === undefined && !edge)) return draft.reject('Choose a roll and a ruling for it.');
    const rolls: string[] = [];
    let secret = false;
    for (const id of dues) {
      const due = duesOf(draft.scene).find((one) => one.id === id);
      const ask = due && askFor(draft.scene, due);
      if (!due || !ask) return draft.reject('That roll is not waiting.');
      draft.revise(due, { ...(dc !== undefined && { dc }), ...(edge && { edge }) });
      const creature = creatureOf(due);
      rolls.push(creature ? `${draft.creature(creature).name} (${ask.label})` : ask.title);
      secret ||= ask.secret === true;
    }
    const ruling = dc === undefined ? (edge === 'none' ? 'no advantage or disadvantage' : edge) : `DC ${dc}`;
    draft.tell({
      topic: 'override',
      text: `The GM rules ${ruling} for ${listed(rolls)}.`,
      ...(secret && { knownTo: 'gm' }),
    });
    return `the ruling of ${ruling}`;
  },
};
