import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { groupOf, inOrder, type Scene } from '../../model/campaign';
import { type SitePlan, SitePlanSchema, type Wandering, WanderingSchema } from '../../model/party/site';
import { type Id, LIMITS, text } from '../../model/values';
import { enterSite, planHere } from '../../rules/play/siteEdits';
import { keyAt } from '../../rules/world/telling';
import { actBy, saveOnClose } from '../kit/act';
import { Select, Toggle } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { visit } from '../kit/sheets';
import { dayLink } from '../player/following';

function firstPlan(now: Scene): SitePlan {
  const { site } = groupOf(now);
  if (site) return { name: site.name, turn: site.turn, check: site.check, knownTo: site.knownTo ?? 'gm' };
  const plan = planHere(now);
  return { ...plan, name: plan.name || (keyAt(now, groupOf(now).at).name ?? '') };
}

export function SiteSheet(): JSX.Element {
  const plan = useSignal(firstPlan(campaign.value));
  const edited = useSignal(false);
  const { name, knownTo, turn, check } = plan.value;
  const inside = Boolean(group.value.site);
  const set = (fields: Partial<SitePlan>): void => {
    edited.value = true;
    plan.value = { ...plan.value, ...fields };
  };
  const setCheck = (fields: Partial<Wandering>): void => set({ check: { ...plan.value.check, ...fields } });
  // Another name is another site, which has its own check and is not yet told.
  const rename = (typed: string): void => {
    plan.value = { ...(inside || edited.value ? plan.value : planHere(campaign.value, typed)), name: typed };
  };
  const save = (): Promise<boolean> => actBy((draft) => enterSite(draft, plan.value));
  const finish = async (): Promise<boolean> => {
    const saved = await save();
    if (saved) visit(dayLink());
    return saved;
  };
  const number = (label: string, field: 'chance' | 'die' | 'every', hint?: string): JSX.Element => (
    <NumberField
      label={label}
      hint={hint}
      value={check[field]}
      schema={WanderingSchema.entries[field]}
      onCommit={(to) => setCheck({ [field]: to })}
    />
  );
  return (
    <Form onSubmit={finish} onClose={inside ? () => saveOnClose(save) : undefined}>
      <TextField label="Name" placeholder="The barrow" value={name} schema={text(LIMITS.name)} onCommit={rename} />
      <Toggle
        label="The players know its name"
        value={knownTo === 'all'}
        onChange={(on) => set({ knownTo: on ? 'all' : 'gm' })}
      />
      <div class="pair">
        {number('Wandering chance', 'chance', check.chance ? `${check.chance} in ${check.die}` : 'No check')}
        {number('Sides of the die', 'die')}
      </div>
      <div class="pair">
        {number('Turns between checks', 'every')}
        <NumberField
          label="Minutes a turn"
          value={turn}
          schema={SitePlanSchema.entries.turn}
          onCommit={(to) => set({ turn: to })}
        />
      </div>
      <Select<Id | null>
        label="Table"
        options={[
          [null, 'The same as outside'],
          ...inOrder(campaign.value.encounterTables).map((table) => [table.id, table.name] as const),
        ]}
        value={check.table}
        onPick={(table) => setCheck({ table })}
      />
      <Primary inSheet>{inside ? 'Save' : 'Go in'}</Primary>
    </Form>
  );
}
