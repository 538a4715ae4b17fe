import type { Clause, Effect, Procedure } from '../../model/procedure/procedure';

function withoutReminders<C extends Clause>(clause: C): C {
  const effects = clause.effects.map((effect): Effect => {
    if (effect.do === 'cases') return { ...effect, cases: effect.cases.map(withoutReminders) };
    return effect.do === 'clause' ? withoutReminders(effect) : effect;
  });
  // An event's key is made from its effect's place, so a reminder that comes before another effect leaves a gap.
  const kept = effects.slice(0, effects.findLastIndex((effect) => effect.do !== 'remind') + 1);
  const gapped = kept.map((effect): Effect => (effect.do === 'remind' ? { do: 'clause', effects: [] } : effect));
  // What the GM's own roll brings is for the GM to know.
  return { ...clause, effects: clause.roll?.secret ? [] : gapped };
}

/** The rules that a player's phone plays by. Reminders, and what follows from the GM's own rolls, stay with the GM. */
export function publicProcedure({ readings: _readings, ...procedure }: Procedure): Procedure {
  const [activities, rules] = [procedure.activities.map(withoutReminders), procedure.rules.map(withoutReminders)];
  const isCalled = (id: string): boolean => JSON.stringify([activities, rules]).includes(`"rule":"${id}"`);
  return { ...procedure, activities, rules: rules.filter(({ id, effects }) => effects.length > 0 || isCalled(id)) };
}
