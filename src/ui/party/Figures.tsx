import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { type Bonus, type Creature, CreatureSchema, FigureSchema } from '../../model/party/creature';
import { figureOn } from '../../model/procedure/procedure';
import { BonusSchema } from '../../model/values';
import { bonusLabel, figuresAsked } from '../../rules/sheets/asked';
import { edit } from '../kit/act';
import { NumberField } from '../kit/fields';
import { fieldSetter } from '../kit/setter';

/** The numbers that the campaign's procedure reads from a sheet. */
export function Figures({ creature }: { creature: Creature }): JSX.Element {
  return (
    <>
      {figuresAsked(campaign.value, creature.kind).map((number) => (
        <NumberField
          key={number.id}
          label={number.name}
          value={figureOn(creature, number)}
          schema={FigureSchema}
          onCommit={(to) => edit({ type: 'editCreature', id: creature.id, set: { figures: { [number.id]: to } } })}
        />
      ))}
    </>
  );
}

export type NewNumbers = Pick<Creature, 'level' | 'figures'> & Partial<Record<Bonus, number>>;

/** What the rules want to know of a new character. */
export function NewNumberFields({ numbers, bonuses }: { numbers: Signal<NewNumbers>; bonuses: Bonus[] }): JSX.Element {
  const { level, figures } = numbers.value;
  return (
    <>
      {!rules.value.sheet.hasNoLevels && (
        <NumberField
          label="Level"
          value={level}
          schema={CreatureSchema.entries.level}
          onCommit={fieldSetter(numbers, 'level')}
        />
      )}
      {figuresAsked(campaign.value, 'character').map(({ id, name, usual }) => (
        <NumberField
          key={id}
          label={name}
          value={figures?.[id] ?? usual}
          schema={FigureSchema}
          onCommit={(to) => fieldSetter(numbers, 'figures')({ ...numbers.value.figures, [id]: to })}
        />
      ))}
      {bonuses.map((bonus) => (
        <NumberField
          key={bonus}
          label={bonusLabel(campaign.value, bonus)}
          optional
          placeholder="?"
          value={numbers.value[bonus] ?? null}
          schema={BonusSchema}
          onCommit={fieldSetter(numbers, bonus)}
        />
      ))}
    </>
  );
}
