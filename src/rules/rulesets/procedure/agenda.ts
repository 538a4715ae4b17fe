import type * as v from 'valibot';
import { groupOf, nextOrder, type Scene } from '../../../model/campaign';
import { failed, type Roll, totalOf } from '../../../model/journal/roll';
import { MOMENTS, momentOf } from '../../../model/party/deed';
import type { Due } from '../../../model/party/due';
import { CITES } from '../../../model/procedure/procedure';
import { same } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';
import { inClockOrder, isDue } from '../../engine/dues';
import { PASS_OR_FAIL } from '../../rolls/rolls';
import { beginClause, beginRoll, closeMeals, doEffect, effectsOf } from './clauses';
import { Work } from './effects';
import { march, spendOn } from './spending';
import { procedureOf } from './state';
import { AGENDA, clauseAt, type Found, type Moment, OPEN_ROLL, type RollDue, SECRET_ROLL, type Task } from './tasks';

// Works through a procedure's tasks, and puts the rest by whenever the table has something to settle.

function doTask(draft: Draft, task: Task): Task[] {
  if (task.do === 'spend') return spendOn(draft, task);
  if (task.do === 'march') return march(draft, task.move, task.overruled);
  // A preview gives a price, and fires no rule.
  if (!draft.dice) return [];
  if (task.do === 'closeMeals') return closeMeals(draft, task.moment);
  const found = clauseAt(procedureOf(draft.scene), task.clause);
  if (!found) return [];
  const work = new Work(draft, found, task.moment);
  if (task.do === 'effect') return doEffect(work, task, task.index);
  return (task.do === 'roll' ? beginRoll : beginClause)(work, task);
}

/** Characters do not wait for one another to make the same roll. */
function rollsAlongside(task: Task, due: Due): boolean {
  return (
    task.do === 'clause' &&
    task.moment.each === true &&
    isDue(due, OPEN_ROLL) &&
    same(due.clause, task.clause) &&
    due.creature !== task.moment.who
  );
}

export function oweAgenda(draft: Draft, tasks: Task[], at = draft.group.awake): void {
  draft.owe(AGENDA, { id: draft.nextKey('agenda', 'party'), at, tasks });
}

export function run(draft: Draft, begin: () => Task[]): void {
  const earlier = inClockOrder(draft.scene);
  const raised = (): Due[] => inClockOrder(draft.scene).filter(({ id }) => !earlier.some((due) => due.id === id));
  const tasks = begin();
  for (let [task] = tasks; task; [task] = tasks) {
    const next = task;
    if (draft.dice && !raised().every((due) => rollsAlongside(next, due))) {
      oweAgenda(draft, tasks);
      break;
    }
    tasks.splice(0, 1, ...doTask(draft, next));
  }
  if (raised().length === 0) return;
  // What these tasks have raised is part of them, so it comes before whatever was waiting for them.
  for (const due of earlier.filter(({ id }) => draft.scene.dues[id]))
    draft.revise(due, { order: nextOrder(draft.scene.dues), at: Math.max(due.at, draft.group.awake) });
}

export const agenda: DueKind<v.InferOutput<typeof AGENDA.schema>> = {
  ...AGENDA,
  holdsProcedure: true,
  automatic: (draft, { tasks }) => run(draft, () => [...tasks]),
};

function foundFor(scene: Scene, { clause }: RollDue): Found | null {
  return clauseAt(procedureOf(scene), clause);
}

/** A result that was given without a die is taken as the nearest face that gives it. */
function resultOf({ plus, under }: RollDue, roll: Roll): Pick<Moment, 'face' | 'margin'> | null {
  const nearest = roll.outcome && (roll.dc ?? 0) + (roll.outcome === 'success' ? 0 : under ? 1 : -1);
  const total = totalOf(roll) ?? nearest;
  return total === null ? null : { face: total - (plus ?? 0), margin: total - (roll.dc ?? 0) };
}

const ruleRoll: Omit<DueKind<RollDue>, 'name' | 'schema'> = {
  holdsProcedure: true,
  moot: (scene, due) => !foundFor(scene, due),
  timing: (scene, { moment }) => (moment.night ? { at: momentOf(groupOf(scene).day, MOMENTS.rest - 1) } : {}),

  ask(scene, due) {
    const { name = '', cite = CITES.day } = foundFor(scene, due) ?? {};
    const { unit } = due.moment;
    const isSecret = due.kind === 'secretRoll';
    return {
      title: name,
      label: unit ? `${name}, ${procedureOf(scene).unit.name} ${unit}` : name,
      rules: [cite],
      die: due.sides,
      ...(due.dice > 1 && { dice: due.dice }),
      bonus: due.plus ?? 0,
      ...(due.plus !== null && { skill: 'otherCheck' }),
      dc: due.vs,
      edge: due.lean,
      under: due.under,
      secret: isSecret,
      outcomes:
        due.vs === null
          ? []
          : isSecret && due.under
            ? [
                ['failure', 'Miss'],
                ['success', 'Hit'],
              ]
            : PASS_OR_FAIL,
    };
  },

  rolled(draft, due, roll) {
    const [found, result] = [foundFor(draft.scene, due) as Found, resultOf(due, roll)];
    if (result) run(draft, () => effectsOf(found.clause, { clause: due.clause, moment: { ...due.moment, ...result } }));
    const who = draft.scene.creatures[due.moment.who ?? '']?.name;
    const isOpen = due.kind === 'ruleRoll';
    const outcome = roll.outcome && (isOpen || !due.under) ? (failed(roll) ? 'fails' : 'succeeds') : totalOf(roll);
    const came = outcome ?? (roll.outcome ? (failed(roll) ? 'a miss' : 'a hit') : 'no roll');
    return { topic: isOpen ? 'roll' : 'quiet', text: `${found.name}${who ? ` (${who})` : ''}: ${came}.` };
  },
};

export const openRoll: DueKind<RollDue> = { ...OPEN_ROLL, ...ruleRoll, countsAs: 'save' };
export const secretRoll: DueKind<RollDue> = { ...SECRET_ROLL, ...ruleRoll, diceSetting: 'encounterDice' };
