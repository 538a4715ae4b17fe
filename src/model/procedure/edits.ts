import type { Id } from '../values';
import { capital } from '../words';
import type { Procedure, ProcedureActivity, ProcedureRule } from './procedure';
import { namesOf } from './sense';

// The changes that a GM makes to a procedure. Each gives a new one, which is checked when it is saved.

/** The way from a procedure down to one of its parts. */
export type Path = readonly (string | number)[];

export function partAt(procedure: Procedure, path: Path): unknown {
  return path.reduce<unknown>((part, step) => Object(part)[step], procedure);
}

export function withPart<T>(whole: T, [step, ...rest]: Path, part: unknown): T {
  if (step === undefined) return part as T;
  const copy: object = Array.isArray(whole) ? [...whole] : { ...Object(whole) };
  return Object.assign(copy, { [step]: withPart(Object(whole)[step], rest, part) }) as T;
}

export function withRuleOff(procedure: Procedure, id: ProcedureRule['id'], isOff: boolean): Procedure {
  const switched = ({ off: _, ...rule }: ProcedureRule): ProcedureRule => (isOff ? { ...rule, off: true } : rule);
  return { ...procedure, rules: procedure.rules.map((rule) => (rule.id === id ? switched(rule) : rule)) };
}

export function withRule(procedure: Procedure, rule: Omit<ProcedureRule, 'id'>): Procedure {
  const taken = procedure.rules.map(({ id }) => Number(id.slice(1)));
  // A gap is filled last, since the journal may cite the rule that left it.
  let number = (Math.max(0, ...taken) % 99) + 1;
  while (taken.includes(number)) number++;
  return { ...procedure, rules: [...procedure.rules, { id: `R${number}`, ...rule }] };
}

/** Made from the name, so that an exported file can be read. */
function freshId(procedure: Procedure, name: string): Id {
  const taken = [...namesOf(procedure), ...procedure.activities.map(({ id }) => id)];
  const letters = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  const stem = `own${capital(letters.slice(0, 30))}`;
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}${number}`;
  return id;
}

export function withTrack(procedure: Procedure, name: string): Procedure {
  return { ...procedure, tracks: [...procedure.tracks, { id: freshId(procedure, name), name }] };
}

export function withActivity(procedure: Procedure, activity: Omit<ProcedureActivity, 'id'>): Procedure {
  return {
    ...procedure,
    activities: [...procedure.activities, { id: freshId(procedure, activity.name), ...activity }],
  };
}

export function withoutPart(procedure: Procedure, list: 'rules' | 'activities' | 'tracks', id: Id): Procedure {
  return { ...procedure, [list]: procedure[list].filter((one) => one.id !== id) };
}
