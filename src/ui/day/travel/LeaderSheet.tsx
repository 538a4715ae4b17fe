import type { JSX } from 'preact';
import { campaign } from '../../../app/session';
import { isBlank } from '../../../model/party/creature';
import type { Move } from '../../../model/party/party';
import { BonusSchema, NameSchema } from '../../../model/values';
import { signed } from '../../../model/words';
import { isDue, openDues } from '../../../rules/engine/dues';
import { characters } from '../../../rules/sheets/members';
import { leaderOf, leadingSkill, navigate } from '../../../rules/travel/navigation';
import { act, edit } from '../../kit/act';
import { Chips, Toggle } from '../../kit/choices';
import { NumberField, TextField } from '../../kit/fields';
import { RuleNotes } from '../../kit/lazyRules';
import { Primary } from '../../kit/Primary';
import { closeSheet } from '../../kit/sheets';

function OtherSkill({ move }: { move: Move }): JSX.Element {
  const used = leadingSkill(campaign.value, move);
  const skill =
    move.skill && (used.id !== 'survival' || move.skill.name === used.name)
      ? { name: used.name, bonus: used.bonus }
      : undefined;
  const use = (other: Move['skill']): Promise<string | null> =>
    edit({ type: 'steer', move: { ...move, skill: other } });
  return (
    <>
      <Toggle
        label="Another skill than Survival"
        value={skill !== undefined}
        onChange={(on) => use(on ? { name: 'Perception' } : undefined)}
      />
      {skill && (
        <div class="pair">
          <TextField
            label="Skill"
            value={skill.name}
            schema={NameSchema}
            onCommit={(name) => use({ ...skill, name })}
          />
          <NumberField
            label="Bonus"
            value={skill.bonus}
            schema={BonusSchema}
            onCommit={(bonus) => use({ ...skill, bonus })}
          />
        </div>
      )}
    </>
  );
}

export function LeaderSheet(): JSX.Element {
  const [due] = openDues(campaign.value);
  const options = characters(campaign.value).map(
    (one) => [one.id, `${one.name} ${isBlank(one, 'survival') ? '?' : signed(one.survival)}`] as const,
  );
  return (
    <>
      <Chips
        label="The leader, with Survival"
        options={options}
        value={leaderOf(campaign.value)?.id ?? ''}
        onPick={(leader) => act({ type: 'steer', leader })}
      />
      {isDue(due, navigate) && <OtherSkill move={due.move} />}
      <RuleNotes ids={['F6', 'F7', 'F10']} folded />
      <Primary inSheet onClick={closeSheet}>
        Done
      </Primary>
    </>
  );
}
