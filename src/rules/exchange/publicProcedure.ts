import type { Clause, Effect, Procedure } from '../../model/procedure/procedure';

function isPublic(effect: Effect): boolean {
  if (effect.do === 'cases') return effect.cases.some(isPlayed);
  return effect.do === 'clause' ? isPlayed(effect) : effect.do !== 'remind' && effect.do !== 'draw';
}

/** Whether the players see anything of it. What the GM's own roll brings is for the GM to know. */
function isPlayed({ roll, effects }: Clause): boolean {
  return roll ? !roll.secret : effects.some(isPublic);
}

function publicPart<C extends Clause>(clause: C): C {
  // An event's key is made from its effect's place, so a secret that comes before another effect leaves a gap.
  const effects = clause.effects.slice(0, clause.effects.findLastIndex(isPublic) + 1).map((effect): Effect => {
    if (!isPublic(effect)) return { do: 'clause', effects: [] };
    if (effect.do === 'cases') return { ...effect, cases: effect.cases.map(publicPart) };
    return effect.do === 'clause' ? publicPart(effect) : effect;
  });
  return { ...clause, effects: isPlayed(clause) ? effects : [] };
}

/** The rules that a player's phone plays by. Reminders, encounters and what follows from the GM's own rolls stay with the GM. */
export function publicProcedure({ readings: _readings, ...procedure }: Procedure): Procedure {
  const [activities, all] = [procedure.activities.map(publicPart), procedure.rules.map(publicPart)];
  const reached = new Set<Clause>([...activities, ...all.filter((rule) => rule.on !== 'called' && isPlayed(rule))]);
  for (const caller of reached)
    for (const rule of all) if (JSON.stringify(caller).includes(`"rule":"${rule.id}"`)) reached.add(rule);
  return { ...procedure, activities, rules: all.filter((rule) => reached.has(rule)) };
}
