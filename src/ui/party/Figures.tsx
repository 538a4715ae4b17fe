import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { type Creature, FigureSchema } from '../../model/party/creature';
import { figureOn } from '../../model/procedure/procedure';
import { edit } from '../kit/act';
import { NumberField } from '../kit/fields';
import { Section } from '../kit/Screen';

/** The numbers that the campaign's procedure reads from a character's sheet. */
export function Figures({ creature }: { creature: Creature }): JSX.Element | null {
  const numbers = campaign.value.settings.procedure?.sheet.filter(({ bonus }) => !bonus) ?? [];
  return numbers.length === 0 ? null : (
    <Section title="For travel">
      {numbers.map((number) => (
        <NumberField
          key={number.id}
          label={number.name}
          value={figureOn(creature, number)}
          schema={FigureSchema}
          onCommit={(to) =>
            edit((now) => ({
              type: 'editCreature',
              id: creature.id,
              set: { figures: { ...now.creatures[creature.id]?.figures, [number.id]: to } },
            }))
          }
        />
      ))}
    </Section>
  );
}
